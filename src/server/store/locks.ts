import { AGAIN, newQueue, retry, sleep } from '../../core/async.ts';

const PAUSE_MS = 100;

/** Whether PostgreSQL gave up waiting for a lock, having changed nothing. */
export function isLockedOut(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === '55P03';
}

/** Tries again what another node's locks hold up. */
export class LockWaiter {
  readonly #patienceMs: number;
  /** Second tries take turns, so that however many there are, they fill only one connection. */
  readonly #queue = newQueue();

  constructor(patienceMs: number) {
    this.#patienceMs = patienceMs;
  }

  async outwait<T>(work: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + this.#patienceMs;
    const attempt = (): Promise<T | typeof AGAIN> =>
      work().catch((error) => {
        if (isLockedOut(error) && performance.now() < deadline) return AGAIN;
        throw error;
      });
    const first = await attempt();
    if (first !== AGAIN) return first;
    return retry(
      () => this.#queue(attempt),
      () => sleep(PAUSE_MS),
    );
  }
}
