import { randomBytes } from 'node:crypto';
import { type Kysely, sql } from 'kysely';
import { RefusalError, refusalError } from '../../core/result.ts';
import * as say from '../../words/compiled/phrases/cli/serve.ts';
import type { Log, Metrics } from '../monitor.ts';
import { causeOf, type Database, type Schema } from './database.ts';
import { GroupCommit } from './group-commit.ts';
import { Health } from './health.ts';
import { isLockedOut, LockWaiter } from './locks.ts';
import { migrate } from './migrations.ts';

/** How long a node has, after writing to a table, to settle it before others take an interest. */
export const GRACE_MS = 4000;
/** The most tables to name in one query. */
export const TABLES_PER_QUERY = 250;
/** More than any one entry, so that a probe fails wherever a move would. */
const PROBE_BYTES = 32_000;

export type Outage = Schema['outages'];

/** How a table stands after a given length of its log. */
export interface Settlement {
  readonly code: string;
  readonly length: number;
  readonly touchedAt: number;
  readonly summary: string;
  /** When it will next move by itself, if ever. */
  readonly wakeAt: number | null;
}

/** Every transaction takes its locks in this order, so that two nodes cannot deadlock. */
function inLockOrder<Row extends { code: string }>(rows: readonly Row[]): Row[] {
  return rows.toSorted((one, other) => (one.code < other.code ? -1 : 1));
}

/** An alarm set for a longer log stands. */
async function setAlarms(db: Kysely<Schema>, alarms: readonly Schema['alarms'][]): Promise<void> {
  await db
    .insertInto('alarms')
    .values(inLockOrder(alarms))
    .onConflict((conflict) =>
      conflict
        .column('code')
        .doUpdateSet({ length: sql`excluded.length`, wake_at: sql`excluded.wake_at` })
        .where(sql<boolean>`alarms.length <= excluded.length`),
    )
    .execute();
}

/** Each entry sets its table's alarm, so that whatever it leaves owing outlives this node. */
async function insertEntries(db: Kysely<Schema>, rows: Schema['entries'][]): Promise<Set<string>> {
  const stored = await db
    .insertInto('entries')
    .values(inLockOrder(rows))
    .onConflict((conflict) => conflict.doNothing())
    .returning(['code', 'position'])
    .execute();
  const wake_at = Date.now() + GRACE_MS;
  const alarms = stored.map(({ code, position }) => ({ code, length: position + 1, wake_at }));
  if (alarms.length > 0) await setAlarms(db, alarms);
  return new Set(stored.map(({ code }) => code));
}

const logLength = sql<number>`(select max(position) + 1 from entries where entries.code = tables.code)`;

/** All the SQL, for both databases. Every method throws `StoreUnavailable` while they fail. */
export class Store {
  readonly health: Health;
  readonly #db: Kysely<Schema>;
  readonly #commits: GroupCommit<Schema['entries']>;
  readonly #locks: LockWaiter;
  #probe: Promise<boolean> | null = null;

  private constructor({ sql: db }: Database, locks: LockWaiter, log: Log, metrics: Metrics) {
    this.#db = db;
    this.#locks = locks;
    this.health = new Health(log);
    const commit = async (rows: Schema['entries'][]): Promise<Set<string>> => {
      const stop = metrics.commitSeconds.startTimer();
      const stored = await db.transaction().execute((tx) => insertEntries(tx, rows));
      stop();
      metrics.entries.inc(stored.size);
      this.health.wrote();
      return stored;
    };
    // Where another node holds one table's lock, the rest of the group need not wait for it.
    const alone = async (row: Schema['entries'], error: unknown): Promise<boolean> => {
      if (!isLockedOut(error)) throw error;
      return (await locks.outwait(() => commit([row]))).size > 0;
    };
    this.#commits = new GroupCommit(commit, (row, error) => this.health.watch(alone(row, error)));
  }

  static async open(database: Database, log: Log, metrics: Metrics): Promise<Store> {
    const locks = new LockWaiter(database.patienceMs);
    try {
      await locks.outwait(() => migrate(database));
    } catch (error) {
      await database.sql.destroy().catch(() => {});
      if (error instanceof RefusalError) throw error;
      throw refusalError(
        'cannot-open',
        say.cannotOpen({ store: database.name, cause: causeOf(error) }),
      );
    }
    return new Store(database, locks, log, metrics);
  }

  /** The code of the table with this origin, made now if need be; `null` if `code` is another's. */
  create(code: string, origin: string, body: string): Promise<string | null> {
    return this.#write(async (tx) => {
      const made = await tx
        .insertInto('tables')
        .values({ code, origin })
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
        .execute();
      if (made.length > 0) await insertEntries(tx, [{ code, position: 0, body }]);
      const table = tx.selectFrom('tables').select('code').where('origin', '=', origin);
      return (await table.executeTakeFirst())?.code ?? null;
    });
  }

  async codeOf(origin: string): Promise<string | null> {
    const tables = this.#db.selectFrom('tables').select('code');
    return (await this.#read(tables.where('origin', '=', origin)))[0]?.code ?? null;
  }

  /** True once the entry is durable; false if the position was taken. */
  append(code: string, position: number, body: string): Promise<boolean> {
    return this.#commits.add({ code, position, body });
  }

  read(code: string, from: number): Promise<{ position: number; body: string }[]> {
    const entries = this.#db.selectFrom('entries').select(['position', 'body']);
    return this.#read(
      entries.where('code', '=', code).where('position', '>=', from).orderBy('position'),
    );
  }

  /** The length of each log, for those of the tables that exist. */
  async lengths(codes: readonly string[]): Promise<Map<string, number>> {
    const tables = this.#db.selectFrom('tables').select(['code', logLength.as('length')]);
    const rows = await this.#read(tables.where('code', 'in', codes));
    return new Map(rows.map(({ code, length }) => [code, length]));
  }

  /** For those of the tables that exist: the summary, or `null` where it is out of date. */
  async summaries(codes: readonly string[]): Promise<Map<string, string | null>> {
    const query = this.#db
      .selectFrom('tables')
      .leftJoin('summaries', (join) =>
        join.onRef('summaries.code', '=', 'tables.code').on('summaries.length', '=', logLength),
      )
      .select(['tables.code', 'summaries.body'])
      .where('tables.code', 'in', codes);
    const rows = await this.#read(query);
    return new Map(rows.map(({ code, body }) => [code, body]));
  }

  settle(settlements: readonly Settlement[]): Promise<void> {
    const codes = settlements.map(({ code }) => code);
    return this.#write(async (tx) => {
      await setAlarms(
        tx,
        settlements.map(({ code, length, wakeAt }) => ({ code, length, wake_at: wakeAt })),
      );
      await tx
        .deleteFrom('alarms')
        .where('code', 'in', codes)
        .where('wake_at', 'is', null)
        .execute();
      await tx
        .insertInto('summaries')
        .values(
          inLockOrder(settlements).map(({ code, length, touchedAt, summary }) => ({
            code,
            length,
            touched_at: touchedAt,
            body: summary,
          })),
        )
        .onConflict((conflict) =>
          conflict
            .column('code')
            .doUpdateSet({
              length: sql`excluded.length`,
              touched_at: sql`excluded.touched_at`,
              body: sql`excluded.body`,
            })
            .where(sql<boolean>`summaries.length < excluded.length`),
        )
        .execute();
    });
  }

  /** The tables whose alarms have rung, the longest overdue first. */
  async due(now: number): Promise<string[]> {
    const alarms = this.#db.selectFrom('alarms').select('code').where('wake_at', '<=', now);
    const rows = await this.#read(alarms.orderBy('wake_at').limit(TABLES_PER_QUERY));
    return rows.map(({ code }) => code);
  }

  async snooze(code: string, until: number): Promise<void> {
    await this.#write((tx) =>
      tx.updateTable('alarms').set({ wake_at: until }).where('code', '=', code).execute(),
    );
  }

  /** Some of the tables at which nothing has happened since `cutoff`. */
  async idle(cutoff: number): Promise<string[]> {
    const query = this.#db
      .selectFrom('summaries')
      .select('code')
      .where('touched_at', '<', cutoff)
      .where(
        sql<boolean>`not exists (select 1 from entries where entries.code = summaries.code and position >= summaries.length)`,
      )
      .limit(TABLES_PER_QUERY);
    return (await this.#read(query)).map(({ code }) => code);
  }

  delete(codes: readonly string[]): Promise<void> {
    return this.#write(async (tx) => {
      for (const table of ['tables', 'entries', 'alarms', 'summaries'] as const) {
        await tx.deleteFrom(table).where('code', 'in', codes).execute();
      }
    });
  }

  /** When a node was last known to be serving. The first release wrote no pulse, only tables. */
  async lastPulse(): Promise<number | null> {
    const [pulse] = await this.#read(this.#db.selectFrom('pulse').select('at'));
    if (pulse) return pulse.at;
    const touches = this.#db.selectFrom('summaries').select('touched_at');
    return (
      (await this.#read(touches.orderBy('touched_at', 'desc').limit(1)))[0]?.touched_at ?? null
    );
  }

  /** Stores a pulse, with the outage that it ends, and gives every outage, oldest first. */
  pulse(at: number, outage: Outage | null): Promise<Outage[]> {
    return this.#write(async (tx) => {
      const pulse = tx.insertInto('pulse').values({ id: 0, at });
      await pulse.onConflict((conflict) => conflict.column('id').doUpdateSet({ at })).execute();
      const outages = tx.insertInto('outages').onConflict((conflict) => conflict.doNothing());
      if (outage) await outages.values(outage).execute();
      return tx.selectFrom('outages').selectAll().orderBy('began').execute();
    });
  }

  /** The clock has been set back to `now`, so what was stored as later is no longer to be waited for. */
  turnBack(now: number): Promise<void> {
    return this.#write(async (tx) => {
      await tx.deleteFrom('outages').where('began', '>=', now).execute();
      await tx.updateTable('outages').set({ ended: now }).where('ended', '>', now).execute();
      await tx.updateTable('alarms').set({ wake_at: now }).where('wake_at', '>', now).execute();
    });
  }

  async forgetOutages(before: number): Promise<void> {
    await this.#write((tx) => tx.deleteFrom('outages').where('ended', '<', before).execute());
  }

  /** Whether a move could be stored now. Unless one just was, it finds out by writing. */
  async isWritable(): Promise<boolean> {
    if (this.health.vouched) return true;
    this.#probe ??= this.#write(async (tx) => {
      const filler = randomBytes(PROBE_BYTES / 2).toString('hex');
      const probe = tx.insertInto('probes').values({ id: 0, filler });
      await probe.onConflict((conflict) => conflict.column('id').doUpdateSet({ filler })).execute();
    })
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        this.#probe = null;
      });
    return this.#probe;
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  async #write<T>(work: (tx: Kysely<Schema>) => Promise<T>): Promise<T> {
    const value = await this.health.watch(
      this.#locks.outwait(() => this.#db.transaction().execute(work)),
    );
    this.health.wrote();
    return value;
  }

  #read<T>(query: { execute(): Promise<T> }): Promise<T> {
    return this.health.watch(this.#locks.outwait(() => query.execute()));
  }
}
