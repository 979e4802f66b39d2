import type { JSX } from 'preact';
import { capitalised, counted } from '../../../core/words.ts';
import { type Audience, clockTime, slips, winnerSentence } from '../../../set/phrases.ts';
import type { PuzzleTypes, PuzzleView } from '../../../set/puzzle/types.ts';
import { winnersOf } from '../../../set/ranking.ts';
import type { TableLink } from '../../play/link.ts';
import { type Ending, Finish } from '../table/Finish.tsx';
import { audienceOf } from '../table/link.ts';

function outcome(view: PuzzleView, audience: Audience): { title: string; summary: string } {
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

export default function PuzzleFinish(
  props: Ending & { readonly link: TableLink<PuzzleTypes> },
): JSX.Element {
  const { link } = props;
  return <Finish {...props} {...outcome(link.snapshot.value.view, audienceOf(link))} />;
}
