import { expect, test } from 'vitest';
import { range } from '../core/list.ts';
import { Allowance } from './limits.ts';

test('an allowance is spent, refills evenly, and never saves up beyond its count', () => {
  let now = 0;
  const allowance = new Allowance({ count: 4, perMs: 400 }, () => now);
  const granted = (key: string) => range(9).filter(() => allowance.spend(key)).length;
  expect([granted('a'), granted('b')]).toEqual([4, 4]);
  now = 250;
  expect(granted('a')).toBe(2);
  allowance.refund('a');
  expect(granted('a')).toBe(1);
  now = 1e6;
  expect(granted('a')).toBe(4);
  for (const key of range(3000)) allowance.spend(String(key));
  expect(granted('a')).toBe(0);
});
