import type { JSX } from 'preact';
import { range } from '../../../core/list.ts';
import { counted } from '../../../core/words.ts';
import type { ClassicConfig } from '../../../set/classic/types.ts';
import { VARIANT_NAMES, VARIANTS, type VariantName } from '../../../set/classic/variants.ts';
import { Choice } from '../../shell/fields.tsx';

const USUAL_TARGET = 5;

/** As many sets as the deck could give one player. A chain reuses a card each time. */
function mostSets(name: VariantName): number {
  const { deck, claimSize, chained } = VARIANTS[name];
  return Math.floor(chained ? (deck.length - 1) / (claimSize - 1) : deck.length / claimSize);
}

interface Props {
  readonly config: ClassicConfig;
  readonly onChange: (config: ClassicConfig) => void;
}

export function ClassicOptions({
  config: { seats, variant, target },
  onChange,
}: Props): JSX.Element {
  function change(name: VariantName, sets: number | undefined): void {
    onChange({ seats, variant: name, ...(sets ? { target: Math.min(sets, mostSets(name)) } : {}) });
  }
  return (
    <div class="stack">
      <Choice
        label="Game"
        help={VARIANTS[variant].summary}
        options={VARIANT_NAMES.map((value) => ({ value, label: VARIANTS[value].title }))}
        value={variant}
        onChange={(value) => change(value, target)}
      />
      <Choice
        label="Length"
        options={[
          { value: false, label: 'Whole deck' },
          { value: true, label: 'First to…' },
        ]}
        value={target !== undefined}
        onChange={(isShort) => change(variant, isShort ? USUAL_TARGET : undefined)}
      />
      {target !== undefined && (
        <label class="field">
          First to
          <select
            value={target}
            onChange={(event) => change(variant, Number(event.currentTarget.value))}
          >
            {range(mostSets(variant)).map((index) => (
              <option key={index} value={index + 1}>
                {counted(index + 1, 'set')}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
