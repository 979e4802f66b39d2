import './game-art.css';
import type { JSX } from 'preact';
import type { GameId } from '../../protocol/constants.ts';
import { Card } from '../set/cards/Card.tsx';
import { Domino } from '../train/art/Domino.tsx';

const CARDS = { 'set-puzzle': [1, 41, 78], 'set-classic': [70, 37, 22] } as const;

/** A few of the game's pieces, fanned out on a patch of felt. */
export function GameArt({ game }: { readonly game: GameId }): JSX.Element {
  return (
    <span class="game-art" aria-hidden="true">
      {game === 'mexican-train'
        ? ([3, 6, 5] as const).map((pips) => (
            <span key={pips}>
              <Domino tile={[pips, 9 - pips]} upright />
            </span>
          ))
        : CARDS[game].map((card) => (
            <span key={card} class="game-art-card">
              <Card card={card} upright />
            </span>
          ))}
    </span>
  );
}
