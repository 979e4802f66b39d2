/** Runs each piece of work once the one before has ended, however that ended. */
export type Queue = <T>(work: () => T | Promise<T>) => Promise<T>;

export function newQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const outcome = last.then(work);
    last = outcome.catch(() => {});
    return outcome;
  };
}

/** What an attempt answers in order to be made again. */
export const AGAIN: unique symbol = Symbol('again');

/** Makes attempts until one has an answer, waiting for `pause` between them. */
export async function retry<T>(
  attempt: () => Promise<T | typeof AGAIN>,
  pause?: () => Promise<unknown>,
): Promise<T> {
  for (;;) {
    const answer = await attempt();
    if (answer !== AGAIN) return answer;
    if (pause) await pause();
  }
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
