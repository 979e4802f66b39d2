import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { unwrap } from '../../../core/result.ts';
import type { TrainAction, TrainState } from '../../../train/types.ts';
import { FIRST_CONFIG, firstGame as game, teacher } from './first-game.ts';
import { LEARNER, lessonFor, TEACHER } from './lessons.ts';

const random = seededRandom('unused');

function choices(state: TrainState, seat: number): TrainAction[] {
  const view = game.view(state, seat);
  if (seat === TEACHER) return [teacher({ view, events: [] }, random).action];
  return game
    .legal(view)
    .flatMap<TrainAction>((action) =>
      action.type === 'draw' ? view.board!.bones.map((bone) => ({ type: 'draw', bone })) : action,
    );
}

/** For every way of playing, the topics still untaught when it ends or all have been taught. */
function untaught(state: TrainState, topics: readonly string[]): string[][] {
  const view = game.view(state, LEARNER);
  const { seat } = view.board!.turn;
  const waitsForLearner = seat === LEARNER && !game.forced?.(view);
  const left = topics.filter((topic) => !waitsForLearner || topic !== lessonFor(view).topic);
  if (view.outcome || left.length === 0) return [left];
  return choices(state, seat).flatMap((action) =>
    untaught(unwrap(game.apply(state, { type: 'action', at: 0, seat, action })).state, left),
  );
}

test('the opening, doubles and markers are taught whatever the learner plays or draws', () => {
  const start = unwrap(game.start(FIRST_CONFIG));
  const { state } = unwrap(
    game.apply(start, { type: 'deal', at: 0, deal: game.deal(start, random) }),
  );
  const ways = untaught(state, ['opening', 'doubles', 'markers']);
  expect(ways.length).toBeGreaterThan(50);
  expect(ways.flat()).toEqual([]);
});
