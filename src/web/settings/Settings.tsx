import type { JSX } from 'preact';
import { SetSettings } from '../set/SetSettings.tsx';
import { Choice, Toggle } from '../shell/fields.tsx';
import { type Preferences, preferences } from '../shell/preferences.ts';
import { TrainSettings } from '../train/TrainSettings.tsx';
import { Backup } from './Backup.tsx';

function change(changed: Partial<Preferences>): void {
  preferences.update((before) => ({ ...before, ...changed }));
}

export default function Settings(): JSX.Element {
  const { theme, textSize, lessMotion, sound } = preferences.value;
  return (
    <div class="stack">
      <Choice
        label="Light or dark"
        options={[
          { value: 'device', label: 'As my device' },
          { value: 'light', label: 'Light' },
          { value: 'dark', label: 'Dark' },
        ]}
        value={theme}
        onChange={(value) => change({ theme: value })}
      />
      <Choice
        label="Text size"
        options={[
          { value: 'normal', label: 'Normal' },
          { value: 'large', label: 'Large' },
          { value: 'largest', label: 'Largest' },
        ]}
        value={textSize}
        onChange={(value) => change({ textSize: value })}
      />
      <Toggle label="Sounds" checked={sound} onChange={(on) => change({ sound: on })} />
      <Toggle
        label="Less motion"
        checked={lessMotion}
        onChange={(on) => change({ lessMotion: on })}
      />
      <SetSettings />
      <TrainSettings />
      <Backup />
    </div>
  );
}
