// Fills in the messages that both games, and their screens, have in common.
import type { Seat } from '../core/game.ts';
import type { Cast, Standing } from '../core/manifest.ts';
import * as say from '../words/compiled/phrases/set/cards.ts';
import * as t from '../words/compiled/text/set/sentences.ts';
import type { Phrase } from '../words/format.ts';
import { ATTRIBUTES, type Attribute, cardName } from './card.ts';
import { whyNotASet } from './explain.ts';
import type { Hint } from './hint.ts';
import { winnersOf } from './ranking.ts';
import type { Kind, Triple } from './sets.ts';

/** Whom a sentence is about. */
export function subject(seat: Seat, { names, you }: Cast): { you: boolean; name: string } {
  return { you: seat === you, name: names[seat] ?? t.unnamed({ number: seat + 1 }) };
}

/** "0:07", "12:34", "1:02:03". */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (count: number): string => String(count % 60).padStart(2, '0');
  const before = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${before}:${padded(seconds)}`;
}

/** "no mistakes", "2 mistakes and 1 hint", as they follow "with". */
export function slips({ mistakes, hints }: Readonly<Record<'mistakes' | 'hints', number>>): string {
  return t.slips({ mistakes, hints });
}

/** What a message needs in order to describe a kind of set. */
export function kindParts(kind: Kind): { alike: number; same: Phrase[]; different: Phrase[] } {
  const named = (attribute: Attribute): Phrase => say.attribute({ attribute });
  const same = ATTRIBUTES.filter((attribute) => !kind.includes(attribute)).map(named);
  return { alike: same.length, same, different: kind.map(named) };
}

/** "same shape and fill, different number and colour". */
export function kindName(kind: Kind): string {
  return t.kind(kindParts(kind));
}

export function notASetSentence(cards: Triple): string {
  return [t.notASet, ...whyNotASet(cards).map(({ text }) => text)].join(' ');
}

export function hintSentence({ kind, cards }: Hint): string {
  return kind && cards.length === 0
    ? t.hintOfKind({ kind: kindName(kind) })
    : t.hintOfCards({ cards: cards.map(cardName) });
}

export function winnerSentence(ranking: readonly Standing[], cast: Cast): string {
  const [winner] = winnersOf(ranking);
  return winner === undefined ? t.nobodyWins : t.wins(subject(winner, cast));
}
