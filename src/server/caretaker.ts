import { ok } from '../core/result.ts';
import type { Cluster } from './cluster.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import { tendHost } from './room/succession.ts';
import { digestOf } from './room/views.ts';
import type { Held, Rooms } from './rooms.ts';
import { StoreUnavailable } from './store/health.ts';
import { GRACE_MS, type Settlement, type Store, TABLES_PER_QUERY } from './store/store.ts';

const ROUND_MS = 500;
const POLL_MS = 3000;
const HOUR_MS = 60 * 60 * 1000;
/** A table is settled once it has been quiet this long, which is well within `GRACE_MS`. */
const QUIET_MS = 2000;
/** A table with nobody at it stays in memory this long, in case they are only reloading. */
const LINGER_MS = 5000;

interface CaretakerOptions {
  readonly rooms: Rooms;
  readonly store: Store;
  readonly cluster: Cluster;
  readonly log: Log;
  readonly metrics: Metrics;
  readonly keepDays: number;
  readonly awayAfterMs: number;
  /** Whether other nodes write to the same store. */
  readonly shared: boolean;
}

function* batches<T>(items: readonly T[]): Generator<T[]> {
  for (let from = 0; from < items.length; from += TABLES_PER_QUERY)
    yield items.slice(from, from + TABLES_PER_QUERY);
}

function settlementOf({ room }: Held): Settlement {
  const { code, journal, nextChoreAt } = room;
  const isBehind = room.table !== null && room.table.ledger.position < journal.moves;
  const owedAt = isBehind ? 0 : nextChoreAt;
  return {
    code,
    // A room still taking in moves claims no length, and so leaves the alarm and summary as they are.
    length: isBehind ? 0 : journal.length,
    touchedAt: journal.lastAt,
    summary: JSON.stringify(digestOf(room)),
    wakeAt: owedAt === null ? null : Math.max(owedAt, Date.now() + GRACE_MS),
  };
}

/** The work that no request asks for: waking, settling, unloading and deleting tables. */
export class Caretaker {
  readonly #options: CaretakerOptions;
  readonly #timers: NodeJS.Timeout[] = [];
  readonly #running = new Set<Promise<void>>();
  #stopped = false;

  constructor(options: CaretakerOptions) {
    this.#options = options;
    this.#every(ROUND_MS, async () => this.#tend());
    this.#every(ROUND_MS, async () => {
      await this.#wake();
      await this.#settle(Date.now() - QUIET_MS);
    });
    this.#every(HOUR_MS, () => this.#expire());
    if (options.shared) this.#every(POLL_MS, () => this.#poll());
  }

  /** Leaves every table as the next node should find it. */
  async stop(): Promise<void> {
    this.#stopped = true;
    for (const timer of this.#timers) clearInterval(timer);
    await Promise.all(this.#running);
    for (const { room } of this.#options.rooms.held.values()) room.stop();
    await this.#settle(Infinity).catch((error) => this.#report(error));
  }

  /** Runs a job now and at intervals, never two of it at once. */
  #every(intervalMs: number, job: () => Promise<void>): void {
    let last: Promise<void> | undefined;
    const run = (): void => {
      if (last && this.#running.has(last)) return;
      const current: Promise<void> = job()
        .catch((error) => this.#report(error))
        .finally(() => this.#running.delete(current));
      this.#running.add(current);
      last = current;
    };
    this.#timers.push(setInterval(run, intervalMs));
    run();
  }

  #report(error: unknown): void {
    if (!(error instanceof StoreUnavailable))
      this.#options.log.error({ err: error }, 'upkeep failed');
  }

  #tend(): void {
    const { rooms, cluster, awayAfterMs } = this.#options;
    const now = Date.now();
    cluster.tend(now);
    for (const [code, held] of rooms.held) {
      if (held.visitors.size > 0) {
        tendHost(held, now, awayAfterMs)?.catch((error) => rooms.report(code, error));
      } else if (held.users === 0 && held.unsettledAt === null && now - held.usedAt > LINGER_MS) {
        if ((held.room.nextChoreAt ?? Infinity) > now + LINGER_MS) rooms.unload(code);
      }
    }
  }

  /** Picks up tables that owe a move, or whose node died before it could say that they do not. */
  async #wake(): Promise<void> {
    const { rooms, store } = this.#options;
    for (const code of await store.due(Date.now())) {
      if (this.#stopped) return;
      try {
        const woken = await rooms.use(code, async (held) => {
          await held.room.refresh();
          held.unsettledAt = 0;
          return ok(null);
        });
        if (!woken.ok) await store.delete([code]);
      } catch (error) {
        if (error instanceof StoreUnavailable) throw error;
        rooms.report(code, error);
        await store.snooze(code, Date.now() + HOUR_MS);
      }
      // Moves must not wait behind a long line of tables.
      await new Promise(setImmediate);
    }
  }

  async #settle(quietSince: number): Promise<void> {
    const { rooms, store } = this.#options;
    const quiet = [...rooms.held.values()].filter(
      ({ unsettledAt }) => unsettledAt !== null && unsettledAt <= quietSince,
    );
    for (const batch of batches(quiet)) {
      const settlements = batch.map(settlementOf);
      await store.settle(settlements);
      for (const [index, held] of batch.entries()) {
        if (held.room.journal.length === settlements[index]?.length) held.unsettledAt = null;
      }
    }
  }

  /** Makes up for whatever the other nodes said that did not arrive. */
  async #poll(): Promise<void> {
    const { rooms, store } = this.#options;
    for (const codes of batches([...rooms.held.keys()])) {
      const lengths = await store.lengths(codes);
      for (const code of codes) {
        const length = lengths.get(code);
        if (length === undefined) rooms.unload(code);
        else await rooms.reached(code, length);
      }
    }
  }

  async #expire(): Promise<void> {
    const { rooms, store, keepDays, log, metrics } = this.#options;
    while (!this.#stopped) {
      const codes = await store.idle(Math.round(Date.now() - keepDays * 24 * HOUR_MS));
      if (codes.length === 0) return;
      for (const code of codes) rooms.unload(code);
      await store.delete(codes);
      metrics.tablesExpired.inc(codes.length);
      log.info({ tables: codes.length }, 'deleted idle tables');
      await new Promise(setImmediate);
    }
  }
}
