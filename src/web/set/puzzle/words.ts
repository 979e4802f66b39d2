import { capitalised, counted } from '../../../core/words.ts';
import {
  type Audience,
  clockTime,
  hintSentence,
  slips,
  winnerSentence,
} from '../../../set/phrases.ts';
import type { PuzzleView, Solver } from '../../../set/puzzle/types.ts';
import { winnersOf } from '../../../set/ranking.ts';

export function prompt({ seat, hint, total, found, cards }: PuzzleView): string {
  if (cards.length === 0) return 'Dealing…';
  if (seat === null) return 'You are watching the race.';
  if (hint) return hintSentence(hint);
  if (found.length === 0) return `Find ${counted(total, 'set')}. Tap three cards.`;
  return `${counted(total - found.length, 'set')} to go.`;
}

export function detail({ seat, solvers, practice, difficulty }: PuzzleView): string {
  if (practice) return 'Practice: the cards were dealt unshuffled.';
  if (seat !== null && solvers[seat]?.hints) return 'With hints, so no record.';
  return difficulty ? `${capitalised(difficulty)} board, by our estimate.` : '';
}

export function noteOnSolver({ end }: Solver): string | undefined {
  if (end?.outcome === 'solved') return clockTime(end.elapsed);
  return end?.outcome === 'gave-up' ? 'gave up' : undefined;
}

export function outcome(view: PuzzleView, audience: Audience): { title: string; summary: string } {
  const { seat, solvers, total, ranking } = view;
  const mine = seat === null ? undefined : solvers[seat];
  const searching = solvers.filter(({ end }) => !end).length;
  const winner = winnerSentence(winnersOf(ranking)[0], audience);
  if (!mine?.end) return { title: winner, summary: 'The race is over.' };
  const time = clockTime(mine.end.elapsed);
  const isSolved = mine.end.outcome === 'solved';
  const title = isSolved ? `Solved in ${time}` : `${mine.score} of ${total} found`;
  const tally = capitalised(slips(mine));
  if (solvers.length === 1)
    return { title, summary: isSolved ? `${tally}.` : `You gave up after ${time}. ${tally}.` };
  if (searching === 0) return { title: winner, summary: `${title}. ${tally}.` };
  return {
    title,
    summary: `${tally}. ${counted(searching, 'player is', 'players are')} still looking.`,
  };
}
