import { expect, test } from 'vitest';
import { BotPool } from './pool.ts';

const SCRIPT = `import { parentPort, threadId } from 'node:worker_threads';
parentPort.on('message', ({ bot, effort }) => {
  if (bot === 'broken') throw new Error('No idea');
  parentPort.postMessage({ action: threadId, effort });
});`;

function poolOf(size: number) {
  const pool = new BotPool(size, new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`));
  const ask = (bot: string, isSlow = false, isWanted = true) =>
    pool.ask(
      { game: 'mexican-train', bot, sight: { view: null, events: [] } },
      isSlow,
      () => isWanted,
    );
  return { pool, ask };
}

test('uses no more threads than it is given', async () => {
  const { pool, ask } = poolOf(2);
  const answers = await Promise.all(Array.from({ length: 20 }, () => ask('any')));
  expect(new Set(answers.map(({ action }) => action)).size).toBe(2);
  await pool.close();
});

test('puts quick bots first, skips what is not wanted, and outlives a bot that throws', async () => {
  const { pool, ask } = poolOf(1);
  const order: string[] = [];
  const jobs = {
    broken: ask('broken'),
    slow: ask('slow', true),
    stale: ask('stale', false, false),
    quick: ask('quick'),
  };
  await Promise.all(
    Object.entries(jobs).map(([name, job]) =>
      job.then(
        () => order.push(name),
        (error) => order.push(error.message),
      ),
    ),
  );
  expect(order).toEqual(['No idea', 'The game has moved on.', 'quick', 'slow']);
  await pool.close();
});

test('a crowd of slow bots think less, and a stream of quick ones does not starve them', async () => {
  const { pool, ask } = poolOf(1);
  let isCrowded = true;
  const stream = async () => {
    while (isCrowded) await ask('quick');
  };
  const streams = [stream(), stream()];
  const answers = await Promise.all(Array.from({ length: 20 }, () => ask('slow', true)));
  isCrowded = false;
  const efforts = answers.map((answer) => (answer as { effort?: number }).effort);
  expect([efforts[0], efforts.at(-1)]).toEqual([1 / 8, 1]);
  await Promise.all(streams);
  await pool.close();
});
