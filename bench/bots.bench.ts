import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../src/core/list.ts';
import { Client } from '../test/support/client.ts';
import { startServer } from '../test/support/server.ts';
import { type Benchmark, percentile } from './measure.ts';

const TABLES = 20;
const SECONDS = 30;
const LIMIT_MS = 2000;

/** Four Hard bots that never pause, and the person who set them going. */
async function tableOfBots(url: string): Promise<Client> {
  const host = new Client(url);
  await host.must('create', { name: 'Ann', game: 'mexican-train', paceMs: 0 });
  await host.must('remove-seat', { seat: host.room.seats[0]?.id ?? '' });
  for (const _ of range(4)) await host.must('add-bot', { level: 'hard' });
  return host;
}

const benchmark: Benchmark = async () => {
  const server = await startServer({ args: ['--bot-threads', '1'] });
  const hosts = await Promise.all(range(TABLES).map(() => tableOfBots(server.url)));
  await Promise.all(hosts.map((host) => host.must('start')));
  await sleep(SECONDS * 1000);
  const waits = hosts.flatMap(({ events }) => {
    // A table that is still waiting counts too.
    const times = [...events.map(({ at }) => at), Date.now()];
    return times.slice(1).map((time, index) => time - (times[index] ?? time));
  });
  for (const host of hosts) host.close();
  await server.stop();
  const [median, worst] = [percentile(waits, 0.5), percentile(waits, 1)];
  return [
    {
      name: `from one move to the next, at ${TABLES} tables of Hard bots on one thread`,
      value: `median ${median} ms, worst ${worst} ms of ${waits.length}`,
      goal: `none over ${LIMIT_MS} ms`,
      met: worst <= LIMIT_MS,
    },
  ];
};

export default benchmark;
