import { type Board, openEnd, type TrainId, trainOf } from '../../../train/board.ts';
import { doubleToCover, legalActions, legalPlays } from '../../../train/legal.ts';
import { isDouble } from '../../../train/tile.ts';
import type { TrainView } from '../../../train/types.ts';
import * as t from '../../../words/compiled/text/train/learn.ts';

export const LEARNER = 0;
export const TEACHER = 1;

export interface Lesson {
  readonly topic: 'opening' | 'playing' | 'drawing' | 'markers' | 'doubles' | 'waiting' | 'scoring';
  readonly text: string;
}

function lesson(topic: Lesson['topic'], text: string): Lesson {
  return { topic, text };
}

function whenStuck(view: TrainView, board: Board): Lesson {
  if (legalActions(view)[0]?.type === 'pass') {
    return lesson('markers', t.pass);
  }
  const double = doubleToCover(board, view.rules);
  if (double === null && trainOf(board, LEARNER).marked) {
    return lesson('markers', t.drawAgain);
  }
  return double === null ? lesson('drawing', t.draw) : lesson('doubles', t.drawForDouble);
}

function whenOpening(view: TrainView, board: Board): Lesson {
  if (board.turn.duty === 'open') {
    return lesson('opening', t.firstTile({ end: board.engine }));
  }
  return legalPlays(view).length > 0
    ? lesson('opening', t.keepGoing({ end: openEnd(board, LEARNER) }))
    : lesson('opening', t.pressDone);
}

function whenPlaying(view: TrainView, board: Board): Lesson {
  if (board.turn.duty === 'cover') {
    return lesson('doubles', t.cover);
  }
  if (board.turn.duty === 'follow') {
    return lesson('doubles', t.follow);
  }
  const fitsOn = (id: TrainId): boolean => legalPlays(view).some(({ train }) => train === id);
  if (trainOf(board, LEARNER).marked && fitsOn(LEARNER)) {
    return lesson('markers', t.ownMarker({ name: t.teacher }));
  }
  if (fitsOn(TEACHER)) {
    return lesson('markers', t.teachersMarker({ name: t.teacher }));
  }
  if (trainOf(board, LEARNER).marked) {
    return lesson('markers', t.markerStays);
  }
  return legalPlays(view).some(({ tile }) => isDouble(tile))
    ? lesson('playing', t.doubleFits)
    : lesson('playing', t.playAnywhere);
}

function whenWaiting(board: Board): Lesson {
  if (board.turn.duty === 'cover') {
    return lesson('doubles', t.teacherCovers({ name: t.teacher }));
  }
  if (board.turn.duty === 'follow') {
    return lesson('doubles', t.teacherFollows({ name: t.teacher }));
  }
  return trainOf(board, LEARNER).marked
    ? lesson('markers', t.youPassed({ name: t.teacher }))
    : lesson('waiting', t.teachersTrain({ name: t.teacher }));
}

/** What a learner most needs to know about the position in front of them. */
export function lessonFor(view: TrainView): Lesson {
  const { board } = view;
  if (!board || view.outcome) {
    return lesson('scoring', t.scoring);
  }
  if (board.turn.seat !== LEARNER) return whenWaiting(board);
  if (board.turn.duty !== 'extend' && legalPlays(view).length === 0) return whenStuck(view, board);
  return board.openingsLeft > 0 ? whenOpening(view, board) : whenPlaying(view, board);
}
