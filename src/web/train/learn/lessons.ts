import { type Board, openEnd, type TrainId, trainOf } from '../../../train/board.ts';
import { doubleToCover, legalActions, legalPlays } from '../../../train/legal.ts';
import { isDouble } from '../../../train/tile.ts';
import type { TrainView } from '../../../train/types.ts';

export const LEARNER = 0;
export const TEACHER = 1;
export const TEACHER_NAME = 'Ada';

export interface Lesson {
  readonly topic: 'opening' | 'playing' | 'drawing' | 'markers' | 'doubles' | 'waiting' | 'scoring';
  readonly text: string;
}

function lesson(topic: Lesson['topic'], text: string): Lesson {
  return { topic, text };
}

function whenStuck(view: TrainView, board: Board): Lesson {
  if (legalActions(view)[0]?.type === 'pass') {
    return lesson('markers', 'When you cannot play, you pass, and a marker goes on your train.');
  }
  const double = doubleToCover(board, view.rules);
  if (double === null && trainOf(board, LEARNER).marked) {
    return lesson(
      'markers',
      'Nothing fits, so draw again. Your red marker stays until you play on your own train.',
    );
  }
  return double === null
    ? lesson('drawing', 'When nothing fits, draw one bone. If that does not fit either, you pass.')
    : lesson(
        'doubles',
        'A double must be covered with a matching tile first. You have none, so draw a bone.',
      );
}

function whenOpening(view: TrainView, board: Board): Lesson {
  if (board.turn.duty === 'open') {
    return lesson(
      'opening',
      `The aim is to get rid of your tiles. Tap a glowing tile, then the glowing ${board.engine} on your train.`,
    );
  }
  return legalPlays(view).length > 0
    ? lesson(
        'opening',
        `On your first turn you may keep going. Your train now needs the number ${openEnd(board, LEARNER)}.`,
      )
    : lesson(
        'opening',
        'That is your train started. From now on it is one tile a turn. Press Done.',
      );
}

function whenPlaying(view: TrainView, board: Board): Lesson {
  if (board.turn.duty === 'cover') {
    return lesson(
      'doubles',
      'A double is open, and must be covered before anything else, on any train.',
    );
  }
  if (board.turn.duty === 'follow') {
    return lesson(
      'doubles',
      'A double earns another tile. Cover it, or play elsewhere and leave it to the next player.',
    );
  }
  const fitsOn = (id: TrainId): boolean => legalPlays(view).some(({ train }) => train === id);
  if (trainOf(board, LEARNER).marked && fitsOn(LEARNER)) {
    return lesson(
      'markers',
      `The red marker lets ${TEACHER_NAME} use your train. Play on it yourself to take the marker off.`,
    );
  }
  if (fitsOn(TEACHER)) {
    return lesson(
      'markers',
      `${TEACHER_NAME} could not play, so her train has a red marker. Now you may use it too.`,
    );
  }
  if (trainOf(board, LEARNER).marked) {
    return lesson(
      'markers',
      'Nothing fits your own train, so its marker stays. Play on the Mexican train, which everyone shares.',
    );
  }
  return legalPlays(view).some(({ tile }) => isDouble(tile))
    ? lesson(
        'playing',
        'One of your doubles fits. Doubles lie crosswise, and usually earn another tile.',
      )
    : lesson('playing', 'Play on your own train, or on the Mexican train, which everyone shares.');
}

function whenWaiting(board: Board): Lesson {
  if (board.turn.duty === 'cover') {
    return lesson(
      'doubles',
      `${TEACHER_NAME} must cover the double. If she cannot, she draws, and may get a marker.`,
    );
  }
  if (board.turn.duty === 'follow') {
    return lesson('doubles', `${TEACHER_NAME} played a double, which earns her another tile.`);
  }
  return trainOf(board, LEARNER).marked
    ? lesson(
        'markers',
        `You passed, so your train has a red marker. ${TEACHER_NAME} may now play on it.`,
      )
    : lesson(
        'waiting',
        `${TEACHER_NAME} has a train of her own. You may not use it unless it has a marker.`,
      );
}

/** What a learner most needs to know about the position in front of them. */
export function lessonFor(view: TrainView): Lesson {
  const { board } = view;
  if (!board || view.outcome) {
    return lesson(
      'scoring',
      'Each pip left in a hand is a point against it. The lowest total wins.',
    );
  }
  if (board.turn.seat !== LEARNER) return whenWaiting(board);
  if (board.turn.duty !== 'extend' && legalPlays(view).length === 0) return whenStuck(view, board);
  return board.openingsLeft > 0 ? whenOpening(view, board) : whenPlaying(view, board);
}
