import type { Entry } from './history.ts';
import { timeIn } from './mode.ts';
import { MARKS } from './result.ts';

export interface Verdict {
  /** True if the game beat an earlier best. A mode's first game has none to beat. */
  readonly isBest: boolean;
  /** One line for the end of the game. */
  readonly sentence: string;
}

export function verdictOn({ mode, ms, mark, toBeat }: Entry): Verdict {
  if (mark) return { isBest: false, sentence: `This game sets no record (${MARKS[mark]}).` };
  if (toBeat === null) {
    return { isBest: false, sentence: `${timeIn(mode, ms)} is now your time to beat.` };
  }
  const old = timeIn(mode, toBeat);
  if (ms >= toBeat) return { isBest: false, sentence: `Your best is ${old}.` };
  const margin = old === timeIn(mode, ms) ? 'It wins by a whisker.' : `The old one was ${old}.`;
  return { isBest: true, sentence: `A personal best! ${margin}` };
}
