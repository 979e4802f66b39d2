import type { JSX } from 'preact';
import { Choice } from '../shell/fields.tsx';
import { Domino } from './art/Domino.tsx';
import { trainSettings } from './settings-slot.ts';

export function TrainSettings(): JSX.Element {
  const settings = trainSettings.value;
  return (
    <section class="stack">
      <h3>Mexican Train</h3>
      <Choice
        label="Dominoes show"
        options={(['pips', 'numerals'] as const).map((faces) => ({
          value: faces,
          label: (
            <>
              <span aria-hidden="true">
                <Domino tile={[9, 5]} faces={faces} />
              </span>
              {faces === 'pips' ? 'Pips' : 'Numerals'}
            </>
          ),
        }))}
        value={settings.faces}
        onChange={(faces) => trainSettings.set({ ...settings, faces })}
      />
      <Choice
        label="Pace of the bots"
        help="For games on this device."
        options={[
          { value: 'slow', label: 'Slow' },
          { value: 'steady', label: 'Steady' },
          { value: 'brisk', label: 'Brisk' },
          { value: 'instant', label: 'Instant' },
        ]}
        value={settings.pace}
        onChange={(pace) => trainSettings.set({ ...settings, pace })}
      />
    </section>
  );
}
