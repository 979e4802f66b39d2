import type { JSX } from 'preact';
import { GAME_IDS, type GameId } from '../../protocol/games.ts';
import { GameArt } from './GameArt.tsx';
import { GAME_TITLES } from './titles.ts';

const BLURBS: Readonly<Record<GameId, string>> = {
  'mexican-train': 'Dominoes, in turns. Play for an evening or a week.',
  'set-puzzle': 'The same board for all. Who finds every set first?',
  'set-classic': 'One shared board. The quickest eye takes the set.',
};

interface Props {
  readonly game: GameId;
  readonly onChange: (game: GameId) => void;
}

export function GamePicker({ game, onChange }: Props): JSX.Element {
  return (
    <fieldset class="choice game-picker">
      <legend>Game</legend>
      <div class="choice-options">
        {GAME_IDS.map((id) => (
          <label key={id}>
            <input type="radio" name="game" checked={id === game} onChange={() => onChange(id)} />
            <GameArt game={id} />
            <span>
              <strong>{GAME_TITLES[id]}</strong> <small>{BLURBS[id]}</small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
