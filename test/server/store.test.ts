import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { range } from '../../src/core/list.ts';
import { BotPool } from '../../src/server/bots/pool.ts';
import { Metrics } from '../../src/server/monitor.ts';
import { identify } from '../../src/server/room/devices.ts';
import { Room } from '../../src/server/room/room.ts';
import { hashOf } from '../../src/server/room/state.ts';
import type { Database } from '../../src/server/store/database.ts';
import { postgresDatabase } from '../../src/server/store/postgres.ts';
import { sqliteDatabase } from '../../src/server/store/sqlite.ts';
import { GRACE_MS, Store } from '../../src/server/store/store.ts';
import { hasPostgres, type Postgres, startPostgres } from '../support/postgres.ts';
import { clearLeftovers, temporaryFolder } from '../support/server.ts';
import { tokenOf } from '../support/stored-table.ts';

const quiet = { debug() {}, info() {}, warn() {}, error() {} };
const opened: Database[] = [];
const withPostgres = hasPostgres();
let postgres: Postgres;
const open = (database: Database, metrics = new Metrics()) => Store.open(database, quiet, metrics);

beforeAll(async () => {
  if (withPostgres) postgres = await startPostgres();
});
afterAll(async () => {
  for (const database of opened) await database.sql.destroy();
  clearLeftovers();
});

describe.each(['sqlite', ...(withPostgres ? ['postgres'] : [])])('the store on %s', (dialect) => {
  async function empty(): Promise<Database> {
    opened.push(
      dialect === 'sqlite'
        ? sqliteDatabase(temporaryFolder())
        : postgresDatabase(await postgres.newDatabase()),
    );
    return opened.at(-1)!;
  }

  test('gives each position to one writer, and commits those that arrive together as one', async () => {
    const metrics = new Metrics();
    const store = await open(await empty(), metrics);
    const writes = range(100).map((writer) => store.append(`T${writer % 50}`, 0, `'${writer}; 李`));
    expect(await Promise.all(writes)).toEqual(range(100).map((writer) => writer < 50));
    expect(await store.read('T7', 0)).toEqual([{ position: 0, body: "'7; 李" }]);
    expect(await metrics.registry.metrics()).toContain('parlour_commit_seconds_count 2\n');
  });

  test('makes one table for one origin, and never gives out a code twice', async () => {
    const store = await open(await empty());
    const codes = await Promise.all(
      ['A', 'B', 'C'].map((code) => store.create(code, 'origin', code)),
    );
    expect(new Set(codes).size).toBe(1);
    expect(await store.create(codes[0]!, 'another', '')).toBeNull();
    expect(await store.lengths(['A', 'B', 'C'])).toEqual(new Map([[codes[0], 1]]));
  });

  test('keeps an alarm set until the whole log has been settled', async () => {
    const store = await open(await empty());
    const settle = (length: number, wakeAt: number | null) =>
      store.settle([{ code: 'A', length, wakeAt, touchedAt: 5, summary: `after ${length}` }]);
    const soon = () => store.due(Date.now() + GRACE_MS);
    await store.create('A', 'origin', '');
    await store.append('A', 1, '');
    await settle(1, null);
    expect([await soon(), await store.idle(6), await store.summaries(['A'])]).toEqual([
      ['A'],
      [],
      new Map([['A', null]]),
    ]);
    await settle(2, 9e12);
    expect([await soon(), await store.due(9e12)]).toEqual([[], ['A']]);
    await settle(2, null);
    await settle(1, null);
    expect([await store.due(9e12), await store.idle(6), await store.summaries(['A'])]).toEqual([
      [],
      ['A'],
      new Map([['A', 'after 2']]),
    ]);
  });

  /** Every room of a database with the first release's schema, after a fixture has filled it. */
  async function roomsIn(fixture: string): Promise<Room[]> {
    const database = await empty();
    for (const file of [`store-v1-${dialect}.sql`, fixture]) {
      const script = readFileSync(new URL(`../fixtures/${file}`, import.meta.url), 'utf8');
      for (const statement of script.split(/;\r?\n/).filter(Boolean))
        await sql.raw(statement).execute(database.sql);
    }
    const services = {
      store: await open(database),
      bots: new BotPool(0),
      patienceMs: 1000,
      downtimeSince: () => 0,
      onWrite() {},
      onError() {},
    };
    const rooms = [];
    for (const { code } of await database.sql.selectFrom('tables').select('code').execute()) {
      rooms.push((await Room.load(code, services))!);
      rooms.at(-1)!.stop();
    }
    return rooms;
  }

  test('opens what the first release stored', async () => {
    const found = [];
    for (const room of await roomsIn('store-v1-rows.sql')) {
      expect(identify(room.state, hashOf(tokenOf(0)))).toMatchObject({ value: { name: 'Zoë 李' } });
      expect(room.notes.map(({ text }) => text)).toContain("It's your turn");
      found.push(`${room.state.game} ${room.table?.ledger.status.phase}`);
    }
    expect(found.sort()).toEqual(['mexican-train break', 'set-classic playing', 'set-puzzle over']);
  });

  test('opens a journal of version 2, with its lock, its devices and a claim', async () => {
    const [room] = await roomsIn('store-v2-rows.sql');
    const { state, ledger, notes } = room!;
    const standings = range(4).map((device) => {
      const known = identify(state, hashOf(tokenOf(device)));
      return known.ok ? known.value.name : known.refusal.code;
    });
    expect(standings).toEqual(['Zoë 李', 'signed-out', 'Ann', 'waiting']);
    expect([state.locked, notes.length]).toEqual([true, 5]);
    expect(ledger?.snapshot(1)).toMatchObject({
      position: 4,
      view: { rules: { opening: 'single', handSize: 8 }, board: { engine: 6 } },
    });
  });

  test('refuses a database from a later release', async () => {
    const database = await empty();
    await open(database);
    await sql`insert into kysely_migration values ('999-future', '2999-01-01')`.execute(
      database.sql,
    );
    await expect(open(database)).rejects.toThrow(/written by a newer version of Parlour/);
  });
});

test('SQLite waits for the disk before it answers', async () => {
  const { sql: db } = sqliteDatabase(temporaryFolder());
  const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(db);
  expect(rows).toEqual([{ journal_mode: 'wal', synchronous: 2 }]);
});

test.runIf(withPostgres)(
  'PostgreSQL gives up on a stuck commit, and never shows half of it',
  async () => {
    const url = await postgres.newDatabase();
    const blocker = postgresDatabase(url, 100_000);
    opened.push(blocker);
    await open(blocker);
    // On a busy machine the hasty store can also give up on what was not stuck.
    const store = await vi.waitFor(() => open(postgresDatabase(url, 300)), 100_000);
    await blocker.sql.transaction().execute(async (tx) => {
      await sql`lock table alarms`.execute(tx);
      await expect(store.append('A', 0, '')).rejects.toMatchObject({ code: 'unavailable' });
    });
    expect(await vi.waitFor(() => store.read('A', 0), 100_000)).toEqual([]);
    await store.close();
  },
);

test.runIf(withPostgres)('a table that another node has locked holds up no other', async () => {
  const url = await postgres.newDatabase();
  const [frozen, healthy] = [postgresDatabase(url, 100_000), postgresDatabase(url, 100_000)];
  opened.push(frozen, healthy);
  const store = await open(healthy);
  const locked = range(20).map((table) => `L${table}`);
  const writes = await frozen.sql.transaction().execute(async (tx) => {
    await tx
      .insertInto('alarms')
      .values(locked.map((code) => ({ code, length: 0, wake_at: 0 })))
      .execute();
    const held = locked.map((code) => store.append(code, 0, ''));
    // The lock is kept until these are done: one in the same group as the rest, and one after.
    expect([await store.append('A', 0, ''), await store.append('A', 1, '')]).toEqual([true, true]);
    return { held };
  });
  expect(await Promise.all(writes.held)).toEqual(locked.map(() => true));
  expect(store.access.failing).toBe(false);
});
