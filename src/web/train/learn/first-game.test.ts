import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../core/random.ts';
import { unwrap } from '../../../core/result.ts';
import type { TrainAction, TrainState } from '../../../train/types.ts';
import { FIRST_CONFIG, firstGame as game, teacher } from './first-game.ts';
import { LEARNER, lessonFor, TEACHER } from './lessons.ts';

const random = seededRandom('first game');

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

const start = unwrap(game.start(FIRST_CONFIG));
const dealt = unwrap(
  game.apply(start, { type: 'deal', at: 0, deal: game.deal(start, random) }),
).state;

test('the opening, doubles and markers are taught whatever the learner plays or draws', () => {
  const ways = untaught(dealt, ['opening', 'doubles', 'markers']);
  expect(ways.length).toBeGreaterThan(50);
  expect(ways.flat()).toEqual([]);
});

test('the learner is sent only to a train that takes one of their tiles', () => {
  const advice = [
    ['Play on it yourself', LEARNER],
    ['you may use it too', TEACHER],
    ['Play on the Mexican train', 'mexican'],
  ] as const;
  const given = new Set<string>();
  for (let games = 0; games < 40; games++) {
    for (let state = dealt; !game.view(state, LEARNER).outcome; ) {
      const view = game.view(state, LEARNER);
      for (const [words, train] of advice) {
        if (!lessonFor(view).text.includes(words)) continue;
        given.add(words);
        expect(game.legal(view)).toContainEqual(expect.objectContaining({ train }));
      }
      const { seat } = view.board!.turn;
      const action = pick(choices(state, seat), random);
      state = unwrap(game.apply(state, { type: 'action', at: 0, seat, action })).state;
    }
  }
  expect(given.size).toBe(advice.length);
});
