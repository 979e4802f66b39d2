import { expect, test } from 'vitest';
import { audit } from './audit.ts';

const move = (id: string, action = 'draw') =>
  ({ type: 'action', at: 0, seat: 0, id, action }) as const;

test('the soak would notice a move that is missing, altered or stored twice', () => {
  const told = [move('a'), move('b'), move('c')];
  expect(audit(told, told)).toEqual({ lost: 0, duplicated: 0 });
  expect(audit(told, [move('a'), move('b', 'pass')])).toEqual({ lost: 2, duplicated: 0 });
  expect(audit(told, [...told, move('a')])).toEqual({ lost: 0, duplicated: 1 });
});
