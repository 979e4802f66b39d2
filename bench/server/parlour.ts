import { fileURLToPath } from 'node:url';
import { sql } from 'kysely';
import type { Status } from '../../src/core/game.ts';
import { at, range } from '../../src/core/list.ts';
import { playOut } from '../../src/core/play-out.ts';
import { seededRandom } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { newCode, newRequestId } from '../../src/protocol/codes.ts';
import { PROTOCOL_VERSION } from '../../src/protocol/constants.ts';
import { patched } from '../../src/protocol/patch.ts';
import type { SentUpdate } from '../../src/protocol/replies.ts';
import { sqliteDatabase } from '../../src/server/store/sqlite.ts';
import { Ledger } from '../../src/table/ledger.ts';
import { greedyBot } from '../../src/train/bots/simple.ts';
import { mexicanTrain } from '../../src/train/game.ts';
import type { TrainView } from '../../src/train/types.ts';
import { CLI } from '../../test/support/cli.ts';
import { readMetric, startServer, temporaryFolder } from '../../test/support/server.ts';
import { type StoredTable, storeTables, tokenOf } from '../../test/support/stored-table.ts';
import { openLine } from './line.ts';
import { type Contender, type Players, Progress, SEATS } from './load.ts';

const CONFIG = { set: 12, seats: SEATS, rules: {}, aids: true } as const;
const random = seededRandom('server benchmark');

export interface Stock {
  readonly active: number;
  /** Active tables are spread evenly over this share of a thirteen-round game. */
  readonly reach: number;
  /** Tables that nobody opens, each with 100 moves. */
  readonly idle: number;
}

interface Opening {
  readonly table: StoredTable;
  readonly events: number;
}

/** What is played, by the server and by its players. */
interface Pastime {
  /** The command to serve with, if not the one that is released. */
  readonly cli?: string;
  openings(reach: number): (index: number) => Opening;
  /** `null` where the table moves by itself. */
  choose(view: unknown): unknown;
}

function trainOpenings(reach: number): (index: number) => Opening {
  const bots = range(SEATS).map(() => greedyBot);
  const samples = range(20).map((sample) => {
    const { inputs } = playOut(mexicanTrain, CONFIG, bots, { deals: random, bots: random });
    const moves = inputs
      .slice(0, 1 + Math.floor((inputs.length * reach * sample) / 19))
      .map((input) => ({ ...input, at: Date.now(), id: newRequestId(random) }));
    return { moves, events: unwrap(Ledger.replay(mexicanTrain, CONFIG, moves)).eventCount };
  });
  return (index) => {
    const { moves, events } = at(samples, index % samples.length);
    return { table: { code: '', game: 'mexican-train', config: CONFIG, moves }, events };
  };
}

/** Real players of Mexican Train, who take their first legal move. */
const TRAIN: Pastime = {
  openings: trainOpenings,
  choose: (view: TrainView) => {
    const [action] = mexicanTrain.legal(view);
    return action?.type === 'pass' && mexicanTrain.forced(view) ? null : action;
  },
};

/** The game that boardgame.io is given, to compare the servers without their games. */
export const COUNTER: Pastime = {
  cli: fileURLToPath(new URL('./counter-server.js', import.meta.url)),
  openings: () => () => ({
    table: { code: '', game: 'mexican-train', config: CONFIG, moves: [] },
    events: 0,
  }),
  choose: () => ({ type: 'add' }),
};

async function seat(
  port: number,
  index: number,
  { table, events }: Opening,
  pastime: Pastime,
): Promise<Players> {
  const setup = {
    auth: { protocol: PROTOCOL_VERSION },
    // Each table is a household of its own, so the limits are in force and not met.
    headers: { 'x-forwarded-for': `10.0.${index >> 8}.${index & 255}` },
  };
  const lines = await Promise.all(range(SEATS).map(() => openLine(port, setup)));
  const progress = new Progress();
  const statuses: Status[] = [];
  const views: unknown[] = [];
  for (const [player, line] of lines.entries()) {
    line.onEvent = (text) => {
      const { game }: SentUpdate = JSON.parse(text)[1];
      if (!game) return;
      views[player] = game.patch ? patched(views[player], game.patch) : game.view;
      statuses[player] = game.status;
      progress.heard(player, game.position);
    };
    const since = { seat: player, events, notes: 0 };
    line.emit(['open', { code: table.code, token: tokenOf(player), since }], true);
  }
  await progress.allAt(0);

  const move = async (): Promise<number> => {
    for (;;) {
      const position = progress.furthest;
      await progress.allAt(position);
      if (progress.furthest > position) continue;
      const status = at(statuses, 0);
      const { phase } = status;
      const active = status.phase === 'playing' ? at(status.active, 0) : 0;
      const line = at(lines, active);
      const request = { id: newRequestId(random), position };
      if (phase === 'over') throw new Error('A game ran out before the benchmark did.');
      if (phase === 'break') return progress.timed(() => line.emit(['proceed', request], true));
      const action = pastime.choose(views[active]);
      // The table takes a forced pass itself. It is stored and sent like any other move.
      if (action === null) await progress.allAt(position + 1);
      else return progress.timed(() => line.emit(['act', { action, ...request }], true));
    }
  };
  return {
    move,
    position: () => progress.least,
    close: () => {
      for (const line of lines) line.close();
    },
  };
}

export interface Parlour extends Contender {
  metric(name: string): Promise<number>;
}

/** `parlour serve` as it comes, on a SQLite store that holds games in progress. */
export async function startParlour(
  { active, reach, idle }: Stock,
  pastime = TRAIN,
): Promise<Parlour> {
  const codes = new Set<string>();
  while (codes.size < active + idle) codes.add(newCode(random));
  const opening = pastime.openings(reach);
  const tables = [...codes].map((code, index): Opening => {
    const { table, events } = opening(index < active ? index : 19);
    return {
      table: { ...table, code, moves: index < active ? table.moves : table.moves.slice(0, 100) },
      events,
    };
  });
  const dataDir = temporaryFolder();
  const database = sqliteDatabase(dataDir);
  await storeTables(
    database,
    tables.map(({ table }) => table),
  );
  await sql`pragma wal_checkpoint(truncate)`.execute(database.sql);
  await database.sql.destroy();

  const { cli = CLI } = pastime;
  const server = await startServer({ cli, dataDir, args: ['--trust-proxy', 'loopback'] });
  const metric = (name: string): Promise<number> => readMetric(server.url, name);
  return {
    seat: (index) => seat(server.port, index, at(tables, index), pastime),
    metric,
    cpuSeconds: () => metric('process_cpu_seconds_total'),
    stop: server.stop,
  };
}
