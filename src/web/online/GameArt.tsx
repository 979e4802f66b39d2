import './game-art.css';
import type { JSX } from 'preact';
import type { GameId } from '../../protocol/games.ts';
import { WEB_GAMES } from './games.ts';

/** A few of the game's pieces, fanned out on a patch of felt. */
export function GameArt({ game }: { readonly game: GameId }): JSX.Element {
  const { Art } = WEB_GAMES[game];
  return (
    <span class="game-art" aria-hidden="true">
      <Art />
    </span>
  );
}
