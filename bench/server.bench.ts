import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { type Benchmark, type Finding, percentile } from './measure.ts';
import { startBoardgame } from './server/boardgame.ts';
import { type Contender, flatOut, seatAll, steadily } from './server/load.ts';
import { COUNTER, startParlour } from './server/parlour.ts';

const BUSY_TABLES = 250;
const STEADY_TABLES = 1000;

function installPeers(): void {
  if (existsSync(new URL('./node_modules/boardgame.io', import.meta.url))) return;
  console.error('Installing boardgame.io into bench/node_modules, to compare against.');
  const cwd = new URL('.', import.meta.url);
  execSync('npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd,
    stdio: ['ignore', 2, 2],
  });
}

async function throughput(server: Contender): Promise<{ rate: number; text: string }> {
  const seconds = 10;
  const tables = await seatAll(BUSY_TABLES, server.seat);
  await flatOut(tables, 3);
  const before = await server.cpuSeconds();
  const rate = await flatOut(tables, seconds);
  const cost = (((await server.cpuSeconds()) - before) * 1e6) / (rate * seconds);
  for (const table of tables) table.close();
  await server.stop();
  return { rate, text: `${rate.toFixed(0)} moves/s, ${cost.toFixed(0)} µs of CPU each` };
}

/** A move a second at each of 1,000 tables, which are at every stage of a thirteen-round game. */
async function steadyLoad(idle: number): Promise<{ delays: number[]; megabytes: number }> {
  console.error(`  (playing at ${STEADY_TABLES} tables, with ${idle} more stored)`);
  const server = await startParlour({ active: STEADY_TABLES, reach: 0.9, idle });
  const tables = await seatAll(STEADY_TABLES, server.seat);
  const delays: number[] = [];
  let bytes = 0;
  await steadily(tables, 3);
  for (let spell = 0; spell < 3; spell++) {
    delays.push(...(await steadily(tables, 10)));
    bytes = Math.max(bytes, await server.metric('process_resident_memory_bytes'));
  }
  for (const table of tables) table.close();
  await server.stop();
  return { delays, megabytes: bytes / 1e6 };
}

const benchmark: Benchmark = async (): Promise<Finding[]> => {
  installPeers();
  const theirs = await throughput(await startBoardgame());
  const busy = { active: BUSY_TABLES, reach: 0.1, idle: 0 };
  const ours = await throughput(await startParlour(busy));
  const alike = await throughput(await startParlour(busy, COUNTER));
  const alone = await steadyLoad(0);
  const crowded = await steadyLoad(10 * STEADY_TABLES);
  const p99 = percentile(alone.delays, 0.99);
  const growth = crowded.megabytes / alone.megabytes;
  return [
    { name: 'boardgame.io 0.50, a counter in memory', value: theirs.text },
    { name: 'Parlour, Mexican Train with every move durable', value: ours.text },
    {
      name: 'moves a second, against boardgame.io',
      value: `${(ours.rate / theirs.rate).toFixed(2)} times`,
      goal: 'at least 2',
      met: ours.rate >= 2 * theirs.rate,
    },
    {
      name: 'Parlour, the same counter with every move durable',
      value: `${alike.text}: ${(alike.rate / theirs.rate).toFixed(2)} times`,
    },
    {
      name: '1,000 tables, from a move to all four seats',
      value: `p99 ${p99.toFixed(1)} ms, median ${percentile(alone.delays, 0.5).toFixed(1)} ms`,
      goal: 'p99 under 50 ms',
      met: p99 < 50,
    },
    {
      name: '1,000 tables, resident memory',
      value: `${alone.megabytes.toFixed(0)} MB`,
      goal: 'under 500 MB',
      met: alone.megabytes < 500,
    },
    {
      name: 'the same with 10,000 more stored',
      value: `${crowded.megabytes.toFixed(0)} MB, p99 ${percentile(crowded.delays, 0.99).toFixed(1)} ms`,
      goal: 'at most a fifth more memory',
      met: growth <= 1.2,
    },
  ];
};

export default benchmark;
