import type { GameId } from '../../protocol/games.ts';

export const GAME_TITLES: Readonly<Record<GameId, string>> = {
  'mexican-train': 'Mexican Train',
  'set-puzzle': 'Set race',
  'set-classic': 'Classic Set',
};

/** In the others everyone plays at once, so there are no turns to time or to announce. */
export function takesTurns(game: GameId): boolean {
  return game === 'mexican-train';
}
