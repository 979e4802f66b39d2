import type { Kysely } from 'kysely';
import { AGAIN, newQueue, retry, sleep } from '../../core/async.ts';
import { RefusalError, refuse } from '../../core/result.ts';
import * as say from '../../words/compiled/phrases/server.ts';
import type { Log } from '../monitor.ts';
import { causeOf, type Database, type Schema } from './database.ts';

/** How long a successful write vouches for the store. */
const FRESH_MS = 1000;
const LOCK_PAUSE_MS = 100;

/** Thrown for any failure of the database. The cause is logged once, and not for each move. */
export class StoreUnavailable extends RefusalError {
  constructor() {
    super(refuse('unavailable', say.storeDown).refusal);
  }
}

/** Whether PostgreSQL gave up waiting for a lock, having changed nothing. */
export function isLockedOut(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === '55P03';
}

/** Runs queries: waits out other nodes' locks, and follows whether the database works. */
export class Access {
  readonly db: Kysely<Schema>;
  readonly #patienceMs: number;
  readonly #log: Log;
  /** Second tries take turns, so that however many there are, they fill only one connection. */
  readonly #secondTries = newQueue();
  #failing = false;
  #wroteAt = Number.NEGATIVE_INFINITY;

  constructor({ sql, patienceMs }: Database, log: Log) {
    this.db = sql;
    this.#patienceMs = patienceMs;
    this.#log = log;
  }

  /** Only a write clears a failure, since a full disk still reads. */
  get failing(): boolean {
    return this.#failing;
  }

  get vouched(): boolean {
    return !this.#failing && performance.now() - this.#wroteAt < FRESH_MS;
  }

  read<T>(query: { execute(): Promise<T> }): Promise<T> {
    return this.outwaitLocks(() => query.execute()).catch((error) => this.fail(error));
  }

  write<T>(work: (tx: Kysely<Schema>) => Promise<T>): Promise<T> {
    return this.outwaitLocks(() => this.writeOnce(work)).catch((error) => this.fail(error));
  }

  /** One try, whose failure is the caller's to deal with. */
  async writeOnce<T>(work: (tx: Kysely<Schema>) => Promise<T>): Promise<T> {
    const value = await this.db.transaction().execute(work);
    if (this.#failing) this.#log.info('the store is back');
    this.#failing = false;
    this.#wroteAt = performance.now();
    return value;
  }

  async outwaitLocks<T>(work: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + this.#patienceMs;
    const attempt = (): Promise<T | typeof AGAIN> =>
      work().catch((error) => {
        if (isLockedOut(error) && performance.now() < deadline) return AGAIN;
        throw error;
      });
    const first = await attempt();
    if (first !== AGAIN) return first;
    return retry(
      () => this.#secondTries(attempt),
      () => sleep(LOCK_PAUSE_MS),
    );
  }

  fail(error: unknown): never {
    if (!this.#failing) this.#log.error({ cause: causeOf(error) }, 'the store is unavailable');
    this.#failing = true;
    throw new StoreUnavailable();
  }
}
