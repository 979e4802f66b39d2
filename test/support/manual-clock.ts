import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../../src/table/clock.ts';

/** A clock that moves only when a test says so. */
export class ManualClock implements Clock {
  #now = 0;
  readonly #alarms = new Set<{ due: number; run: () => void }>();

  now() {
    return this.#now;
  }

  after(delayMs: number, run: () => void) {
    const alarm = { due: this.#now + delayMs, run };
    this.#alarms.add(alarm);
    return () => void this.#alarms.delete(alarm);
  }

  /** Rings each alarm that falls due, letting its promises settle before the next. */
  async advance(ms: number) {
    const end = this.#now + ms;
    for (;;) {
      await setImmediate();
      const [next] = [...this.#alarms].sort((one, other) => one.due - other.due);
      if (!next || next.due > end) break;
      this.#alarms.delete(next);
      this.#now = next.due;
      next.run();
    }
    this.#now = end;
  }
}
