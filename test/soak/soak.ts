import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/list.ts';
import type { Database } from '../../src/server/store/database.ts';
import { type ServerSetup, startServer } from '../support/server.ts';
import { Household, type Verdict } from './household.ts';

const TABLES_AT_ONCE = 24;
const MIX = [
  'mexican-train',
  'mexican-train',
  'mexican-train',
  'set-puzzle',
  'set-classic',
] as const;

export interface Soak {
  readonly nodes: number;
  readonly setup: ServerSetup;
  readonly database: Database;
  readonly kills: number;
  readonly movesPerKill: number;
  report(line: string): void;
}

/** Plays games without a break while killing the nodes in turn, and then checks the store. */
export async function soak(options: Soak): Promise<{ kills: number } & Verdict> {
  const { setup, database, movesPerKill, report } = options;
  const servers = await Promise.all(range(options.nodes).map(() => startServer(setup)));
  const urls = servers.map(({ url }) => url);
  const households: Household[] = [];
  let moves = 0;
  let kills = 0;

  const keepPlaying = async () => {
    while (kills < options.kills) {
      const order = households.length % 2 === 0 ? urls : urls.toReversed();
      const household = new Household(MIX[households.length % MIX.length]!, order, () => moves++);
      households.push(household);
      await household.play();
    }
  };
  const keepKilling = async () => {
    while (kills < options.kills) {
      const target = moves + movesPerKill;
      while (moves < target) await sleep(5);
      const index = kills % servers.length;
      const { port, kill } = servers[index]!;
      await kill();
      servers[index] = await startServer({ ...setup, port });
      if (++kills % 5 === 0) report(`${kills} kills, ${moves} moves`);
    }
  };
  await Promise.all([keepKilling(), ...range(TABLES_AT_ONCE).map(keepPlaying)]);
  // What counts is what survives one more kill, with no chance to tidy up.
  await Promise.all(servers.map(({ kill }) => kill()));

  const total = { kills, acknowledged: 0, lost: 0, duplicated: 0 };
  for (const household of households) {
    const verdict = await household.verdict(database);
    for (const key of ['acknowledged', 'lost', 'duplicated'] as const) total[key] += verdict[key];
  }
  await database.sql.destroy();
  report(`${households.length} games played to the end and checked`);
  return total;
}
