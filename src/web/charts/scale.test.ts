import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CLOCK_STEPS, spanAxis, valueAxis } from './scale.ts';

describe('a value axis', () => {
  test('runs from zero to a round number', () => {
    expect(valueAxis([12, 173]).ticks).toEqual([0, 50, 100, 150, 200]);
    expect(valueAxis([-7, 12]).ticks).toEqual([-10, -5, 0, 5, 10, 15]);
  });

  test('steps by half minutes where asked to', () => {
    expect(valueAxis([100], CLOCK_STEPS).ticks).toEqual([0, 30, 60, 90, 120]);
  });

  test('has a length even when every value is zero', () => {
    expect(valueAxis([0, 0]).ticks).toEqual([0, 1]);
  });

  test('holds every value, in a few whole ticks', () => {
    const values = fc.array(fc.double({ min: -1e6, max: 1e6, noNaN: true }), { maxLength: 8 });
    fc.assert(
      fc.property(values, fc.constantFrom([], CLOCK_STEPS), (numbers, steps) => {
        const { ticks, percent } = valueAxis(numbers, steps);
        expect(ticks.length).toBeLessThanOrEqual(6);
        expect(ticks.every(Number.isInteger)).toBe(true);
        for (const value of numbers) expect(Math.abs(percent(value) - 50)).toBeLessThan(50.001);
      }),
    );
  });
});

describe('a span axis', () => {
  test('centres a lone value', () => {
    const { ticks, percent } = spanAxis([7], 4);
    expect([ticks, percent(7)]).toEqual([[7], 50]);
  });

  test('names no more values than there is room for, the last among them', () => {
    expect(spanAxis([1, 13], 4).ticks).toEqual([1, 5, 9, 13]);
    expect(spanAxis([1, 500], 4).ticks).toEqual([166, 333, 500]);
  });
});
