import type { Seat } from '../core/game.ts';
import { counted, listed } from '../core/words.ts';
import { type Card, cardName } from './card.ts';
import { kindName, whyNotASet } from './explain.ts';
import type { Hint } from './hint.ts';
import type { Triple } from './sets.ts';

/** Who is at the table, and which of them is being told. */
export interface Audience {
  readonly names: readonly string[];
  readonly you: Seat | null;
}

export function nameOf(seat: Seat, { names, you }: Audience): string {
  return seat === you ? 'You' : (names[seat] ?? `Player ${seat + 1}`);
}

/** "0:07", "12:34", "1:02:03". */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (count: number): string => String(count % 60).padStart(2, '0');
  const before = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${before}:${padded(seconds)}`;
}

/** "no mistakes", "2 mistakes and 1 hint". */
export function slips({ mistakes, hints }: Readonly<Record<'mistakes' | 'hints', number>>): string {
  const wrong = mistakes === 0 ? 'no mistakes' : counted(mistakes, 'mistake');
  return hints === 0 ? wrong : `${wrong} and ${counted(hints, 'hint')}`;
}

export function cardList(cards: readonly Card[]): string {
  return listed(cards.map(cardName));
}

export function notASetSentence(cards: Triple): string {
  return ['Not a set.', ...whyNotASet(cards).map(({ text }) => text)].join(' ');
}

export function hintSentence({ kind, cards }: Hint): string {
  return kind && cards.length === 0
    ? `Look for a set: ${kindName(kind)}.`
    : `Look for a set with ${cardList(cards)}.`;
}

export function winnerSentence(winner: Seat | undefined, audience: Audience): string {
  if (winner === undefined) return 'Nobody found a set.';
  return winner === audience.you ? 'You win.' : `${nameOf(winner, audience)} wins.`;
}
