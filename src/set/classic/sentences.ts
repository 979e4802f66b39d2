import { counted } from '../../core/words.ts';
import type { Card } from '../card.ts';
import {
  type Audience,
  cardList,
  clockTime,
  hintSentence,
  nameOf,
  notASetSentence,
  winnerSentence,
} from '../phrases.ts';
import { winnersOf } from '../ranking.ts';
import type { Triple } from '../sets.ts';
import type { ClassicEvent } from './types.ts';

const ENDINGS = {
  'no-sets': 'There are no sets left.',
  target: 'That reaches the target.',
  stopped: 'The game was ended early.',
} as const;

function extraNote(extra: number): string {
  return extra === 0 ? '' : ` There was no set, so the table has ${counted(extra, 'more card')}.`;
}

function mistake(cards: readonly Card[]): string {
  return cards.length === 3
    ? notASetSentence(cards as Triple)
    : 'Not an Ultra set. However these four are paired, the pairs need different cards.';
}

/** One event in words, for the log and the screen reader alike. */
export function classicSentence(event: ClassicEvent, audience: Audience): string {
  switch (event.type) {
    case 'dealt':
      return `The cards are dealt.${extraNote(event.extra)}`;
    case 'found': {
      const who = nameOf(event.seat, audience);
      return `${who} found a set: ${cardList(event.cards)}.${extraNote(event.extra)}`;
    }
    case 'wrong': {
      if (event.seat !== audience.you) return `${nameOf(event.seat, audience)} made a mistake.`;
      const wait = event.lockMs === 0 ? '' : ` Wait ${counted(event.lockMs / 1000, 'second')}.`;
      return mistake(event.cards) + wait;
    }
    case 'hinted':
      return hintSentence(event.hint);
    case 'ended': {
      const { reason, ranking, elapsed } = event;
      const solo = ranking.length === 1 ? ranking[0] : undefined;
      const result = solo
        ? `${nameOf(solo.seat, audience)} found ${counted(solo.score, 'set')} in ${clockTime(elapsed)}.`
        : winnerSentence(winnersOf(ranking)[0], audience);
      return `${ENDINGS[reason]} ${result}`;
    }
  }
}
