import { at } from '../src/core/list.ts';

/** One line of the report. `met` is left out where there is no goal. */
export interface Finding {
  readonly name: string;
  readonly value: string;
  readonly goal?: string;
  readonly met?: boolean;
}

/** The default export of each `*.bench.ts` in this folder. */
export type Benchmark = () => Finding[] | Promise<Finding[]>;

/** How long one call takes, in milliseconds. */
export function timed(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((one, other) => one - other);
  return at(sorted, Math.max(0, Math.ceil(share * sorted.length) - 1));
}

/** Calls per second, over about `durationMs`. */
export function rate(work: () => unknown, durationMs = 1000): number {
  const started = performance.now();
  let calls = 0;
  for (; performance.now() - started < durationMs; calls++) work();
  return (calls * 1000) / (performance.now() - started);
}
