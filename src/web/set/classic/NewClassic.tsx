import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassicConfig, ClassicTypes } from '../../../set/classic/types.ts';
import type { TableLink } from '../../play/link.ts';
import type { Setup } from '../../play/saved-game.ts';
import { Choice } from '../../shell/fields.tsx';
import { BOT_CHOICES } from '../bot-levels.ts';
import { StartButton } from '../solo/StartButton.tsx';
import { ClassicOptions } from './ClassicOptions.tsx';

const BOT_NAMES = ['Ada', 'Basil', 'Cleo'];

interface Props {
  /** The game on the table, whose choices are offered again. */
  readonly table: TableLink<ClassicTypes> | null;
  readonly onStart: (setup: Setup<ClassicTypes, null>) => void;
}

export function NewClassic({ table, onStart }: Props): JSX.Element {
  const [config, setConfig] = useState<ClassicConfig>(
    table?.config ?? { seats: 1, variant: 'standard' },
  );
  const [level, setLevel] = useState(table?.players.value[1]?.bot ?? 'easy');
  const bots = BOT_NAMES.slice(0, config.seats - 1).map((name) => ({ name, bot: level }));
  const players = [{ name: 'You', bot: null }, ...bots];
  return (
    <div class="stack">
      <Choice
        label="Bots to play against"
        help={bots.length === 0 ? 'Just you, against the clock.' : undefined}
        options={['None', '1', '2', '3'].map((label, index) => ({
          value: index + 1,
          label,
        }))}
        value={config.seats}
        onChange={(seats) => setConfig({ ...config, seats })}
      />
      {bots.length > 0 && (
        <Choice
          label="How quick they are"
          help="Like people, they take longer over sets whose cards are unalike."
          options={BOT_CHOICES.map(({ bot, label }) => ({ value: bot as string, label }))}
          value={level}
          onChange={setLevel}
        />
      )}
      <ClassicOptions config={config} onChange={setConfig} />
      <StartButton
        label="Deal"
        replaces={table}
        onStart={() => onStart({ config, players, note: null })}
      />
    </div>
  );
}
