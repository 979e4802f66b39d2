import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { type Benchmark, type Finding, percentile, repeated, spread } from './measure.ts';
import { startBoardgame } from './server/boardgame.ts';
import { type Contender, flatOut, seatAll, steadily } from './server/load.ts';
import { COUNTER, startParlour } from './server/parlour.ts';

const BUSY_TABLES = 250;
const STEADY_TABLES = 1000;
const RUNS = 5;
const LATENCY_MS = 50;

function installPeers(): void {
  if (existsSync(new URL('./node_modules/boardgame.io', import.meta.url))) return;
  console.error('Installing boardgame.io into bench/node_modules, to compare against.');
  const cwd = new URL('.', import.meta.url);
  execSync('npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd,
    stdio: ['ignore', 2, 2],
  });
}

async function throughput(server: Contender): Promise<{ rate: number; cpu: number }> {
  const seconds = 10;
  const tables = await seatAll(BUSY_TABLES, server.seat);
  await flatOut(tables, 3);
  const before = await server.cpuSeconds();
  const rate = await flatOut(tables, seconds);
  const cpu = (((await server.cpuSeconds()) - before) * 1e6) / (rate * seconds);
  for (const table of tables) table.close();
  await server.stop();
  return { rate, cpu };
}

async function throughputs(): Promise<Finding[]> {
  const busy = { active: BUSY_TABLES, reach: 0.1, idle: 0 };
  const runs = await repeated(RUNS, async () => ({
    theirs: await throughput(await startBoardgame()),
    counter: await throughput(await startParlour(busy, COUNTER)),
    train: await throughput(await startParlour(busy)),
  }));
  type Contest = keyof (typeof runs)[number];
  const text = (name: Contest): string => {
    const [rates, cpu] = [runs.map((run) => run[name].rate), runs.map((run) => run[name].cpu)];
    return `${spread(rates)} moves/s, at ${spread(cpu)} µs of CPU each`;
  };
  const ratios = (name: Contest): number[] => runs.map((run) => run[name].rate / run.theirs.rate);
  return [
    { name: 'boardgame.io 0.50, a counter in memory', value: text('theirs') },
    { name: 'Parlour, the same counter with every move durable', value: text('counter') },
    { name: 'Parlour, Mexican Train with every move durable', value: text('train') },
    {
      name: 'the counter, against boardgame.io',
      value: `${spread(ratios('counter'), 2)} times`,
      goal: 'at least 1',
      met: percentile(ratios('counter'), 0.5) >= 1,
    },
    { name: 'Mexican Train, against the same', value: `${spread(ratios('train'), 2)} times` },
  ];
}

interface Steady {
  readonly median: number;
  readonly p99: number;
  readonly megabytes: number;
}

/** A move a second at each of 1,000 tables, which are at every stage of a thirteen-round game. */
async function steadyLoad(idle: number): Promise<Steady> {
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
  const [median, p99] = [percentile(delays, 0.5), percentile(delays, 0.99)];
  console.error(
    `  (${idle} more stored: p99 ${p99.toFixed(1)} ms, ${(bytes / 1e6).toFixed(0)} MB)`,
  );
  return { median, p99, megabytes: bytes / 1e6 };
}

function steadyFindings(name: string, runs: readonly Steady[], mostMegabytes: number): Finding[] {
  const all = (figure: keyof Steady): number[] => runs.map((run) => run[figure]);
  return [
    {
      name: `${name}, from a move to all four seats`,
      value: `median ${spread(all('median'), 1)} ms, p99 ${spread(all('p99'))} ms`,
      goal: `p99 under ${LATENCY_MS} ms`,
      met: percentile(all('p99'), 0.5) < LATENCY_MS,
    },
    {
      name: `${name}, resident memory`,
      value: `${spread(all('megabytes'))} MB`,
      goal: `under ${mostMegabytes.toFixed(0)} MB`,
      met: percentile(all('megabytes'), 0.5) < mostMegabytes,
    },
  ];
}

const benchmark: Benchmark = async (): Promise<Finding[]> => {
  installPeers();
  const flat = await throughputs();
  const alone = await repeated(RUNS, () => steadyLoad(0));
  const crowded = await repeated(RUNS, () => steadyLoad(10 * STEADY_TABLES));
  const memory = percentile(
    alone.map(({ megabytes }) => megabytes),
    0.5,
  );
  return [
    ...flat,
    ...steadyFindings('1,000 tables', alone, 500),
    ...steadyFindings('with 10,000 more stored', crowded, 1.2 * memory),
  ];
};

export default benchmark;
