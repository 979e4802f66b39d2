import { counted } from '../../core/words.ts';
import {
  type Audience,
  cardList,
  clockTime,
  hintSentence,
  nameOf,
  notASetSentence,
  slips,
  winnerSentence,
} from '../phrases.ts';
import { winnersOf } from '../ranking.ts';
import type { PuzzleEvent } from './types.ts';

/** One event in words, for the log and the screen reader alike. */
export function puzzleSentence(event: PuzzleEvent, audience: Audience): string {
  const who = 'seat' in event ? nameOf(event.seat, audience) : '';
  switch (event.type) {
    case 'dealt':
      return `Find ${counted(event.total, 'set')} among ${event.cards.length} cards.`;
    case 'found': {
      const cards = event.cards ? `: ${cardList(event.cards)}` : '';
      return `${who} found a set${cards}.${event.left > 0 ? ` ${event.left} to go.` : ''}`;
    }
    case 'repeated':
      return `${who} already found that one: it is set ${event.slot + 1}.`;
    case 'wrong':
      return event.cards ? notASetSentence(event.cards) : `${who} made a mistake.`;
    case 'hinted':
      return hintSentence(event.hint);
    case 'solved':
      return `${who} finished in ${clockTime(event.elapsed)}, with ${slips(event)}.`;
    case 'gave-up':
      return `${who} gave up.`;
    case 'ended':
      if (event.ranking.length === 1) return 'The puzzle is over.';
      return `The race is over. ${winnerSentence(winnersOf(event.ranking)[0], audience)}`;
  }
}
