import type { JSX } from 'preact';
import { capitalised } from '../../core/words.ts';
import { METHODS, type Method } from '../../set/generate/recipe.ts';
import { Choice, Toggle } from '../shell/fields.tsx';
import { CardRow } from './cards/Card.tsx';
import { PALETTE_NAMES, PALETTES } from './cards/palettes.ts';
import { type SetPreferences, setSettings } from './settings-slot.ts';

/** A set that shows every number, shape, colour and fill. */
const SAMPLE = [1, 41, 78];

const METHOD_HELP: Readonly<Record<Method, string>> = {
  uniform: 'Every board with six sets is equally likely.',
  disjoint: 'Three separate sets, and three cards that join them. Every card is in a set.',
  overlapping: 'Sets grow out of one another, and some cards may be in none.',
};

function change(changed: Partial<SetPreferences>): void {
  setSettings.update((before) => ({ ...before, ...changed }));
}

export function SetSettings(): JSX.Element {
  const { palette, colourMarks, keyLabels, method } = setSettings.value;
  return (
    <section class="stack">
      <h2>Set</h2>
      <div style={{ maxWidth: '28rem' }}>
        <CardRow cards={SAMPLE} />
      </div>
      <Choice
        label="Card colours"
        help={PALETTES[palette].help}
        options={PALETTE_NAMES.map((value) => ({ value, label: PALETTES[value].title }))}
        value={palette}
        onChange={(value) => change({ palette: value })}
      />
      <Toggle
        label="Name the colour on each card"
        help="Red is marked on the left, blue in the middle and green on the right."
        checked={colourMarks}
        onChange={(on) => change({ colourMarks: on })}
      />
      <Choice
        label="Show each card's key"
        options={[
          { value: 'typing', label: 'Once I use the keyboard' },
          { value: 'always', label: 'Always' },
          { value: 'never', label: 'Never' },
        ]}
        value={keyLabels}
        onChange={(value) => change({ keyLabels: value })}
      />
      <Choice
        label="How the next six-set puzzle is dealt"
        help={METHOD_HELP[method]}
        options={METHODS.map((value) => ({ value, label: capitalised(value) }))}
        value={method}
        onChange={(value) => change({ method: value })}
      />
    </section>
  );
}
