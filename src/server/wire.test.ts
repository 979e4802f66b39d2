import fc from 'fast-check';
import { expect, test } from 'vitest';
import { updateJson } from './wire.ts';

test('an update reads the same as plain JSON, whatever was written before it', () => {
  const field = fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined });
  const views = fc.oneof(
    fc.jsonValue(),
    fc.dictionary(fc.constantFrom('hand', 'board', '"'), field),
  );
  fc.assert(
    fc.property(views, (view) => {
      const status = { phase: 'break' } as const;
      const game = {
        seat: 0,
        since: 0,
        position: 1,
        status,
        view,
        ready: [],
        activeSince: 0,
        events: [],
      };
      const update = { game, code: 'CCCCCC', now: 1 };
      expect(JSON.parse(updateJson(update))).toEqual(JSON.parse(JSON.stringify(update)));
    }),
  );
});
