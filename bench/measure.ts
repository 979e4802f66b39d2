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

/** A noisy figure, as "1.20 (1.11 to 1.36)": the median of its runs, and their range. */
export function spread(runs: readonly number[], digits = 0): string {
  const [median, least, most] = [0.5, 0, 1].map((share) => percentile(runs, share).toFixed(digits));
  return `${median} (${least} to ${most})`;
}

/** Runs one after another, so that they do not compete. */
export async function repeated<T>(times: number, run: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < times) results.push(await run());
  return results;
}
