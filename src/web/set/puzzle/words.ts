import { capitalised, counted } from '../../../core/words.ts';
import { clockTime, hintSentence } from '../../../set/phrases.ts';
import type { PuzzleTypes, PuzzleView, Solver } from '../../../set/puzzle/types.ts';

export function prompt({ seat, hint, total, found, cards }: PuzzleView): string {
  if (cards.length === 0) return 'Dealing…';
  if (seat === null) return 'You are watching the race.';
  if (hint) return hintSentence(hint);
  if (found.length === 0) return `Find ${counted(total, 'set')}. Tap three cards.`;
  return `${counted(total - found.length, 'set')} to go.`;
}

/** The rule stands here until it has been used, unless the player asked for a difficulty. */
export function detail(
  { seat, solvers, practice, difficulty, found }: PuzzleView,
  config: PuzzleTypes['config'],
): string {
  if (practice) return 'Practice: the cards were dealt unshuffled.';
  if (seat !== null && solvers[seat]?.hints) return 'With hints, so no record.';
  if (found.length === 0 && !config.difficulty) {
    return 'Number, shape, colour and fill must each be all the same or all different.';
  }
  return difficulty ? `${capitalised(difficulty)} board, by our estimate.` : '';
}

export function noteOnSolver({ end }: Solver): string | undefined {
  if (end?.outcome === 'solved') return clockTime(end.elapsed);
  return end?.outcome === 'gave-up' ? 'gave up' : undefined;
}
