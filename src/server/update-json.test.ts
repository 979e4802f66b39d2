import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewKeeper } from '../protocol/patch.ts';
import type { Update } from '../protocol/replies.ts';
import { updateJson } from './update-json.ts';

/** Few names and values, so that one view often resembles the last. */
const { fields: views } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, -2.5, null, true, '', '"李'),
    fc.array(tie('value'), { maxLength: 4 }),
    tie('fields'),
  ),
  fields: fc.dictionary(
    fc.constantFrom('hand', 'board', '0', '"'),
    fc.option(tie('value'), { nil: undefined }),
  ),
}));

function updateWith(view: unknown): Update {
  const status = { phase: 'break' } as const;
  const events = [{ n: 4, at: 5, event: view }];
  const game = {
    seat: null,
    since: 4,
    position: 1,
    status,
    view,
    ready: [2],
    activeSince: 3,
    events,
  };
  return { code: 'CCCCCC', now: 1, notes: [], game };
}

const copyOf = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

test('a client rebuilds every update from patches, without altering those it had', () => {
  fc.assert(
    fc.property(fc.array(views), (series) => {
      const whole = viewKeeper();
      const rebuilt = series.map((view, index) =>
        whole(JSON.parse(updateJson(updateWith(view), series[index - 1]))),
      );
      expect(rebuilt).toEqual(copyOf(series.map(updateWith)));
    }),
  );
});

test('a patch does not show which objects the two views share', () => {
  fc.assert(
    fc.property(views, views, (before, changes) => {
      const after = updateWith({ ...before, ...changes });
      expect(updateJson(after, before)).toBe(updateJson(after, structuredClone(before)));
    }),
  );
});

test('a patch holds only what changed', () => {
  const before = {
    set: 12,
    hand: [
      [1, 2],
      [3, 4],
      [5, 6],
    ],
    sizes: [3, 7],
  };
  const after = {
    set: 12,
    hand: [
      [1, 2],
      [5, 6],
    ],
    sizes: [2, 7],
  };
  const { game } = JSON.parse(updateJson(updateWith(after), before));
  expect([game.view, game.patch]).toEqual([undefined, { hand: [1, 1, []], sizes: { 0: [2] } }]);
});
