import { RefusalError, refuse } from '../../core/result.ts';
import * as say from '../../words/compiled/phrases/server.ts';
import type { Log } from '../monitor.ts';
import { causeOf } from './database.ts';

/** How long a successful write vouches for the store. */
const FRESH_MS = 1000;

/** Thrown for any failure of the database. The cause is logged once, and not for each move. */
export class StoreUnavailable extends RefusalError {
  constructor() {
    super(refuse('unavailable', say.storeDown).refusal);
  }
}

/** Follows whether the database works. Only a write clears a failure: a full disk still reads. */
export class Health {
  readonly #log: Log;
  #failing = false;
  #wroteAt = Number.NEGATIVE_INFINITY;

  constructor(log: Log) {
    this.#log = log;
  }

  get failing(): boolean {
    return this.#failing;
  }

  get vouched(): boolean {
    return !this.#failing && performance.now() - this.#wroteAt < FRESH_MS;
  }

  /** Turns any failure of the work into `StoreUnavailable`. */
  async watch<T>(work: Promise<T>): Promise<T> {
    try {
      return await work;
    } catch (error) {
      if (!this.#failing) this.#log.error({ cause: causeOf(error) }, 'the store is unavailable');
      this.#failing = true;
      throw new StoreUnavailable();
    }
  }

  wrote(): void {
    if (this.#failing) this.#log.info('the store is back');
    this.#failing = false;
    this.#wroteAt = performance.now();
  }
}
