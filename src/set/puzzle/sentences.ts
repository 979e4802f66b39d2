import type { Cast } from '../../core/manifest.ts';
import * as t from '../../words/compiled/text/set/sentences.ts';
import { cardName } from '../card.ts';
import {
  clockTime,
  hintSentence,
  notASetSentence,
  slips,
  subject,
  winnerSentence,
} from '../wording.ts';
import type { PuzzleEvent } from './types.ts';

/** One event in words, for the log and the screen reader alike. */
export function puzzleSentence(event: PuzzleEvent, cast: Cast): string {
  if (event.type === 'dealt') return t.dealt({ sets: event.total, cards: event.cards.length });
  if (event.type === 'ended') {
    const { ranking } = event;
    return ranking.length === 1 ? t.puzzleOver : `${t.raceOver} ${winnerSentence(ranking, cast)}`;
  }
  const who = subject(event.seat, cast);
  switch (event.type) {
    case 'found': {
      const cards = event.cards?.map(cardName) ?? [];
      return t.found({ ...who, shown: cards.length > 0, cards, left: event.left });
    }
    case 'repeated':
      return t.repeated({ ...who, number: event.slot + 1 });
    case 'wrong':
      return event.cards ? notASetSentence(event.cards) : t.mistake(who);
    case 'hinted':
      return hintSentence(event.hint);
    case 'solved':
      return t.solved({ ...who, time: clockTime(event.elapsed), slips: slips(event) });
    case 'gave-up':
      return t.gaveUp(who);
  }
}
