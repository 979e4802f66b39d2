import type { JSX } from 'preact';
import type { Player } from '../../play/link.ts';
import { BOT_LEVELS } from './choices.ts';
import { usualName } from './players.ts';

interface Props {
  readonly players: readonly Player[];
  readonly onChange: (players: readonly Player[]) => void;
}

const LONGEST_NAME = 24;

/** Who sits in each seat: a person with a name, or a bot of some strength. */
export function Seats({ players, onChange }: Props): JSX.Element {
  return (
    <ol class="train-setup-seats" aria-label="Seats">
      {players.map((player, seat) => {
        const change = (changed: Partial<Player>): void =>
          onChange(players.with(seat, { ...player, ...changed }));
        return (
          <li key={seat}>
            {player.bot ? (
              <span>{usualName(players, seat)}</span>
            ) : (
              <input
                aria-label={`Name of player ${seat + 1}`}
                placeholder={usualName(players, seat)}
                maxLength={LONGEST_NAME}
                autoComplete="off"
                value={player.name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
            )}
            <select
              aria-label={`Seat ${seat + 1}`}
              value={player.bot ?? ''}
              onChange={(event) => change({ bot: event.currentTarget.value || null })}
            >
              <option value="">Person</option>
              {[...BOT_LEVELS, { bot: 'random', label: 'Random' }].map(({ bot, label }) => (
                <option key={bot} value={bot}>
                  {label} bot
                </option>
              ))}
            </select>
          </li>
        );
      })}
    </ol>
  );
}
