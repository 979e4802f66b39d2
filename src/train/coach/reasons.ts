import * as say from '../../words/compiled/phrases/train/coach.ts';
import type { Phrase } from '../../words/format.ts';
import { advance, openEnd, type Play } from '../board.ts';
import type { Knowledge } from '../expert/knowledge.ts';
import type { Choice } from '../expert/search.ts';
import { doubleToCover } from '../legal.ts';
import { planTrain } from '../planner/plan.ts';
import { without } from '../round.ts';
import { handScore } from '../scoring.ts';
import { MAJOR_MERITS, MINOR_MERITS, prospectOf, shedsMore } from './merits.ts';

const MOST_MERITS = 2;

/** Why a move is good, in a sentence or two addressed to the player. */
export interface Reasoned {
  readonly reason: string;
  /** The same sentences as data. */
  readonly phrases: readonly Phrase[];
}

function because(...phrases: Phrase[]): Reasoned {
  return { reason: phrases.map(({ text }) => text).join(' '), phrases };
}

/** For a seat with no tile that fits. */
export function whyNoPlay({ board, rules, seat }: Knowledge): Reasoned {
  if (board.turn.duty === 'extend') return because(say.nothingMoreFits);
  const double = doubleToCover(board, rules);
  const lack = { cover: double !== null, end: openEnd(board, double ?? seat) };
  if (board.turn.drawn) return because(say.noPlay({ ...lack, boneyard: 'drawn' }));
  return because(say.noPlay({ ...lack, boneyard: board.bones.length > 0 ? 'other' : 'empty' }));
}

/** What is true of a play and not of all its rivals. */
export function whyPlay(knowledge: Knowledge, play: Play, rivals: readonly Play[]): Reasoned {
  if (knowledge.hand.length === 1) return because(say.lastTile);
  if (rivals.length === 0) {
    const double = doubleToCover(knowledge.board, knowledge.rules);
    return because(
      double === null ? say.onlyPlay : say.onlyCover({ end: openEnd(knowledge.board, double) }),
    );
  }
  const chosen = prospectOf(knowledge, play);
  const others = rivals.map((rival) => prospectOf(knowledge, rival));
  const telling = (merits: typeof MAJOR_MERITS): (Phrase | null)[] =>
    merits.filter((merit) => others.some((other) => !merit(other))).map((merit) => merit(chosen));
  const reasons = [...telling(MAJOR_MERITS), shedsMore(chosen, others), ...telling(MINOR_MERITS)];
  const best = reasons.filter((reason) => reason !== null).slice(0, MOST_MERITS);
  return best.length > 0 ? because(...best) : because(say.byTrial);
}

/** What laying this much more of an opening, and then stopping, would do. */
export function whyOpening({ hand, board, seat, rules }: Knowledge, chain: Choice): Reasoned {
  const left = chain.reduce((held, { tile }) => without(held, tile), hand);
  if (left.length === 0) return because(say.laysWholeHand);
  const after = chain.reduce((then, play) => advance(then, rules, play), board);
  const kept = planTrain(left, openEnd(after, seat)).train.length;
  const points = handScore(left, rules);
  const phrases = [
    chain.length > 0
      ? say.laysChain({ laid: chain.length, left: left.length, points })
      : say.stopHere,
  ];
  if (after.openDoubles.includes(seat)) phrases.push(say.endsOnDouble);
  if (kept > 0) phrases.push(say.keepsForLater({ count: kept }));
  return because(...phrases);
}
