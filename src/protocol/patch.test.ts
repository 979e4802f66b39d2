import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patched } from './patch.ts';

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
})) as { fields: fc.Arbitrary<object> };

const sent = <T>(value: T): T => JSON.parse(JSON.stringify(value));

test('a client rebuilds any view from a patch, without altering the one it had', () => {
  fc.assert(
    fc.property(views, views, (before, after) => {
      const held = sent(before);
      expect(patched(held, sent(diff(before, after) ?? {}))).toEqual(sent(after));
      expect(held).toEqual(sent(before));
    }),
  );
});

test('a patch does not show which objects the two views share', () => {
  fc.assert(
    fc.property(views, views, (before, changes) => {
      const after = { ...before, ...changes };
      expect(diff(before, after)).toEqual(diff(structuredClone(before), after));
    }),
  );
});

test('a patch holds only what changed', () => {
  const before = { set: 12, hand: ['1-2', '3-4', '5-6'], sizes: [3, 7] };
  const after = { set: 12, hand: ['1-2', '5-6'], sizes: [2, 7] };
  expect(diff(before, after)).toEqual({ hand: [1, 1, []], sizes: { 0: [2] } });
  expect(diff(before, sent(before))).toBeNull();
});
