import { beforeAll, expect, test } from 'vitest';
import { range, sum } from '../../src/core/list.ts';
import { playOut } from '../../src/core/play-out.ts';
import { seededRandom } from '../../src/core/random.ts';
import { FEATURES } from '../../src/protocol/constants.ts';
import { greedyBot } from '../../src/train/bots/simple.ts';
import { mexicanTrain } from '../../src/train/game.ts';
import { startServer } from '../support/server.ts';
import { folderWith, tokenOf } from '../support/stored-table.ts';
import { visitor } from './harness.ts';
import { seated } from './known-deal.ts';

const code = 'CCCCCC';
let url: string;

beforeAll(async () => {
  const config = { set: 12, seats: 10, rules: {}, aids: true } as const;
  const random = seededRandom('long');
  const bots = range(10).map(() => greedyBot);
  const { inputs } = playOut(mexicanTrain, config, bots, { deals: random, bots: random });
  const moves = inputs.map((input) => ({ ...input, at: Date.now() }));
  const notes = [
    { type: 'chat', member: 'm1', name: 'Player 1', text: 'Well played! '.repeat(30) },
  ];
  const lines = range(200).map(() => ({ at: Date.now(), change: { notes } }));
  const dataDir = await folderWith([{ code, game: 'mexican-train', config, moves, lines }]);
  ({ url } = await startServer({ dataDir }));
});

test('the end of the longest game arrives in 20 KB, and the rest when it is asked for', async () => {
  const plain = await seated(url, code, 0);
  const sparing = visitor(url, { token: tokenOf(0), features: FEATURES });
  await sparing.must('open', { code });
  expect(plain.events[0]?.n).toBe(0);
  expect(plain.bytes).toBeGreaterThan(200_000);
  expect(sparing.bytes).toBeLessThan(20_000);
  expect(sparing.game.view).toEqual(plain.game.view);
  expect(plain.events[sparing.game.roundStart]?.event).toMatchObject({ type: 'dealt', round: 12 });

  const events: { n: number }[] = [...sparing.events];
  while (events[0]!.n > 0) {
    const before = sparing.bytes;
    events.unshift(...(await sparing.must('past-events', { before: events[0]!.n })).events);
    expect(sparing.bytes - before).toBeLessThan(13_000);
  }
  expect(events).toEqual(plain.events);
  const notes = [...sparing.notes];
  while (notes[0]!.n > 0)
    notes.unshift(...(await sparing.must('past-notes', { before: notes[0]!.n })).notes);
  expect(notes).toEqual(plain.notes);
});

test('a client that asks for no features is sent whole rooms', async () => {
  const plain = await seated(url, code, 1);
  const sent: object[] = [];
  plain.socket.on('update', (update) => sent.push(update));
  await plain.must('rename', { name: 'Bo' });
  expect(sent.at(-1)).toMatchObject({ room: { game: 'mexican-train' } });
});

test('past events are as the asker saw them', async () => {
  const watcher = await seated(url, code, 10);
  const { events } = await watcher.must('past-events', { before: 1 });
  expect(events).toMatchObject([{ event: { hands: range(10).map(() => null) } }]);
});

test('a class of thirty joining costs under 675 KB in all, and each sees the same room', async () => {
  const pupils = range(30).map(() => visitor(url, { features: FEATURES }));
  const table = await pupils[0]!.must('create', { name: 'Teacher', game: 'set-puzzle' });
  for (const [number, pupil] of [...pupils.entries()].slice(1))
    await pupil.must('join', { ...table, name: `Pupil ${number}` });
  await Promise.all(pupils.map((each) => each.until(() => each.room.members[29]?.connected)));
  expect(sum(pupils.map(({ bytes }) => bytes))).toBeLessThan(675_000);

  const plain = visitor(url, { token: pupils[0]!.token });
  await plain.must('open', table);
  expect(pupils[0]!.room).toEqual(plain.room);
});
