import { counted } from '../../core/words.ts';
import { advance, openEnd, type Play } from '../board.ts';
import type { Knowledge } from '../expert/knowledge.ts';
import type { Choice } from '../expert/search.ts';
import { doubleToCover } from '../legal.ts';
import { planTrain } from '../planner/plan.ts';
import { without } from '../round.ts';
import { handScore } from '../scoring.ts';
import { MAJOR_MERITS, MINOR_MERITS, prospectOf, shedsMore } from './merits.ts';

const MOST_MERITS = 2;
const BY_TRIAL = 'It came out ahead when the rest of the round was played out many times.';

/** For a seat with no tile that fits. */
export function whyNoPlay({ board, rules }: Knowledge): string {
  if (board.turn.duty === 'extend') return 'Nothing more fits your train, so stop here.';
  const double = doubleToCover(board, rules);
  const lack =
    double === null
      ? 'None of your tiles fits a train that you may use'
      : `You have no tile to cover the double ${openEnd(board, double)}`;
  if (board.turn.drawn) return `${lack}, and you have drawn, so you must pass.`;
  return board.bones.length > 0
    ? `${lack}, so you must draw.`
    : `${lack}, and the boneyard is empty, so you must pass.`;
}

/** What is true of a play and not of all its rivals. */
export function whyPlay(knowledge: Knowledge, play: Play, rivals: readonly Play[]): string {
  if (knowledge.hand.length === 1) return 'It is your last tile.';
  if (rivals.length === 0) {
    const double = doubleToCover(knowledge.board, knowledge.rules);
    return double === null
      ? 'It is your only play.'
      : `The double ${openEnd(knowledge.board, double)} must be covered, and only this tile fits.`;
  }
  const chosen = prospectOf(knowledge, play);
  const others = rivals.map((rival) => prospectOf(knowledge, rival));
  const telling = (merits: typeof MAJOR_MERITS): (string | null)[] =>
    merits.filter((merit) => others.some((other) => !merit(other))).map((merit) => merit(chosen));
  const reasons = [...telling(MAJOR_MERITS), shedsMore(chosen, others), ...telling(MINOR_MERITS)];
  return reasons.filter(Boolean).slice(0, MOST_MERITS).join(' ') || BY_TRIAL;
}

/** What laying this much more of an opening, and then stopping, would do. */
export function whyOpening({ hand, board, seat, rules }: Knowledge, chain: Choice): string {
  const left = chain.reduce((held, { tile }) => without(held, tile), hand);
  if (left.length === 0) return 'This lays your whole hand.';
  const after = chain.reduce((then, play) => advance(then, rules, play), board);
  const kept = planTrain(left, openEnd(after, seat)).train.length;
  const leaves = `${counted(left.length, 'tile')} worth ${counted(handScore(left, rules), 'point')}`;
  const sentences = [
    chain.length > 0
      ? `This lays ${counted(chain.length, 'tile')} and leaves you ${leaves}.`
      : 'Stop here.',
  ];
  if (after.openDoubles.includes(seat)) {
    sentences.push('Your train ends on a double, which holds up play until it is covered.');
  }
  if (kept > 0) sentences.push(`You keep ${counted(kept, 'tile')} to play on your train later.`);
  return sentences.join(' ');
}
