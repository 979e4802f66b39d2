import type { JSX } from 'preact';
import { range } from '../../../core/list.ts';
import type { ClassicConfig } from '../../../set/classic/types.ts';
import {
  mostSets,
  VARIANT_NAMES,
  VARIANTS,
  type VariantName,
} from '../../../set/classic/variants.ts';
import * as t from '../../../words/compiled/text/set/setup.ts';
import * as variants from '../../../words/compiled/text/set/variants.ts';
import { Choice } from '../../shell/fields.tsx';

const USUAL_TARGET = 5;

interface Props {
  readonly config: ClassicConfig;
  readonly onChange: (config: ClassicConfig) => void;
}

export function ClassicOptions({
  config: { seats, variant, target },
  onChange,
}: Props): JSX.Element {
  function change(name: VariantName, sets: number | undefined): void {
    onChange({
      seats,
      variant: name,
      ...(sets ? { target: Math.min(sets, mostSets(VARIANTS[name])) } : {}),
    });
  }
  return (
    <div class="stack">
      <Choice
        label={t.variant}
        help={variants.summary({ variant })}
        options={VARIANT_NAMES.map((value) => ({
          value,
          label: variants.title({ variant: value }),
        }))}
        value={variant}
        onChange={(value) => change(value, target)}
      />
      <Choice
        label={t.length}
        options={[
          { value: false, label: t.wholeDeck },
          { value: true, label: t.toTarget },
        ]}
        value={target !== undefined}
        onChange={(isShort) => change(variant, isShort ? USUAL_TARGET : undefined)}
      />
      {target !== undefined && (
        <label class="field">
          {t.target}
          <select
            value={target}
            onChange={(event) => change(variant, Number(event.currentTarget.value))}
          >
            {range(mostSets(VARIANTS[variant])).map((index) => (
              <option key={index} value={index + 1}>
                {t.targetSets({ sets: index + 1 })}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
