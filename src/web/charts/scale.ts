import { range } from '../../core/list.ts';

export interface Axis {
  readonly ticks: readonly number[];
  /** How far along the axis a value lies, from 0 to 100. */
  percent(value: number): number;
}

const MOST_STEPS = 4;

/** Steps between ticks, in seconds, that read well on a clock. */
export const CLOCK_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];

/** The least of 1, 2, 5, 10, 20, 50 … that is at least `size`. */
function roundStep(size: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(size, 1)));
  return power * ([1, 2, 5].find((digit) => digit * power >= size) ?? 10);
}

function percentBetween(low: number, high: number): Axis['percent'] {
  return (value) => (high === low ? 50 : (100 * (value - low)) / (high - low));
}

/** An axis that takes in zero and every value, and ends on a whole, round tick. */
export function valueAxis(values: readonly number[], steps: readonly number[] = []): Axis {
  const least = Math.min(0, ...values);
  const most = Math.max(1, ...values);
  const size = (most - least) / MOST_STEPS;
  const step = steps.find((each) => each >= size) ?? roundStep(size);
  const first = Math.floor(least / step);
  const last = Math.ceil(most / step);
  return {
    ticks: range(last - first + 1).map((index) => (first + index) * step),
    percent: percentBetween(first * step, last * step),
  };
}

/** An axis from the least whole value to the greatest, with at most this many ticks. */
export function spanAxis(values: readonly number[], mostTicks: number): Axis {
  const least = Math.min(...values);
  const most = Math.max(...values);
  const step = Math.max(1, Math.ceil((most - least) / (mostTicks - 1)));
  const count = Math.floor((most - least) / step) + 1;
  return {
    // Counted from the end, since the latest value is the one that people look for.
    ticks: range(count).map((index) => most - (count - 1 - index) * step),
    percent: percentBetween(least, most),
  };
}
