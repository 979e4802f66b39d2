import { beforeAll, expect, test } from 'vitest';
import { mexicanTrain } from '../../src/train/game.ts';
import { readMetric, startServer } from '../support/server.ts';
import { folderWith } from '../support/stored-table.ts';
import {
  begin,
  dealt,
  firstLegal,
  joiner,
  lobby,
  PATIENTLY,
  playOn,
  summaries,
  visitor,
} from './harness.ts';
import { knownTable, seated } from './known-deal.ts';

const TWO_ROUNDS = { config: { set: 6, rules: { rounds: 2 } } };

let url: string;
beforeAll(async () => {
  ({ url } = await startServer({ dataDir: await folderWith([knownTable('CCCCCC')]) }));
});

test('people and a bot of each level finish a game', async () => {
  const [ann] = await lobby([url]);
  for (const level of ['easy', 'medium', 'hard'] as const) await ann.must('add-bot', { level });
  await begin([ann]);
  await playOn([ann]);
  expect(ann.game.status.phase).toBe('over');
  expect(ann.events.map(({ n }) => n)).toEqual(ann.events.map((_, index) => index));
  const byBots = ann.events.flatMap(({ by, event }) =>
    by === 'bot' && 'seat' in event ? [event.seat] : [],
  );
  expect(new Set(byBots)).toEqual(new Set([1, 2, 3]));
});

test('a resent move counts once, and a stale one does not land on a later turn', async () => {
  const [ann, bo] = [await seated(url, 'CCCCCC', 0), await seated(url, 'CCCCCC', 1)];
  const first = { id: 'first', position: ann.game.position, ...firstLegal(ann) };
  await Promise.all([ann.must('act', first), ann.must('act', first)]);
  const other = { ...first, action: { type: 'draw', bone: 7 } };
  expect(await ann.refusal('act', other)).toBe('id-reused');
  expect(ann.events.filter(({ event, by }) => 'seat' in event && !by)).toHaveLength(1);

  await bo.until(() => bo.isActive);
  await bo.must('act', firstLegal(bo));
  await ann.until(() => ann.isActive);
  expect(await ann.must('act', first)).toEqual({ position: 2 });
  expect(await ann.refusal('act', { position: first.position, ...firstLegal(ann) })).toBe('stale');
});

test('an illegal move gets the reason that the rules give', async () => {
  const [ann, bo] = await dealt([url, url]);
  const theirs = bo.game.view.hand[0]!;
  const reply = await ann.ask('act', { action: { type: 'play', tile: theirs, train: 0 } });
  expect(reply).toMatchObject({
    ok: false,
    refusal: { message: expect.stringMatching(/\w+ .*\./) },
  });
  expect(await bo.refusal('act', { action: { type: 'draw' } })).toMatch(/turn/);
  expect(await bo.refusal('act', { action: { type: 'cheat' } })).toBe('malformed');
  expect(bo.game.position).toBe(1);
});

test('the next round starts when all are ready', async () => {
  const party = await dealt([url, url], TWO_ROUNDS);
  const [ann, bo] = party;
  await playOn(party);
  await ann.must('ready');
  expect(await summaries(url, party)).toMatchObject([
    { phase: 'break', waitingFor: [1], yourTurn: false },
    { phase: 'break', waitingFor: [1], yourTurn: true },
  ]);
  await bo.must('ready');
  await ann.until(() => ann.game.view.round === 1);
});

test('the host can start the next round, and make it the last', async () => {
  const party = await dealt([url, url], { config: { set: 6 } });
  const [ann, bo] = party;
  await playOn(party);
  const { position } = ann.game;
  await ann.must('proceed');
  await bo.until(() => bo.game.view.round === 1);
  await playOn(party);
  expect(await ann.refusal('proceed', { position })).toBe('stale');
  expect(await bo.refusal('ready', { position })).toBe('stale');
  await ann.must('wrap-up');
  const late = await joiner(url, ann.code, 'Late');
  expect(late.events.map(({ n, event }) => [n, event.type])).toEqual(
    ann.events.map(({ n, event }) => [n, event.type]),
  );
  expect(ann.game.status.phase).toBe('over');
});

test('a returning player is sent only what they missed', async () => {
  const [ann, bo] = await dealt([url, url]);
  bo.close();
  await ann.must('act', firstLegal(ann));
  await ann.must('chat', { text: 'Where did you go?' });
  bo.socket.connect();
  await bo.until(() => bo.notes.at(-1)?.type === 'chat');
  expect(bo.events.slice(0, 2).map(({ n }) => n)).toEqual([0, 1]);
  expect(bo.game.since).toBeGreaterThan(0);
  expect(bo.notes.map(({ n }) => n)).toEqual([0, 1, 2]);

  const ahead = visitor(url, { token: bo.token });
  await ahead.must('open', { code: ann.code, since: { seat: 1, events: 999, notes: 999 } });
  expect(ahead.events[0]?.event.type).toBe('dealt');
  expect(ahead.notes).toHaveLength(3);
});

test('a seat handed to a bot stays its owner’s to take back', async () => {
  const [ann, bo] = await dealt([url, url], { paceMs: 10_000 });
  const late = await joiner(url, ann.code, 'Late');
  const seat = ann.room.seats[0]!.id;
  await ann.must('hand-to-bot', { seat, level: 'easy' });
  expect(await ann.refusal('act', firstLegal(ann))).toBe('bot-playing');
  expect(await ann.refusal('seat', { seat, member: late.id })).toBe('seat-taken');
  await ann.must('take-back');
  await ann.must('act', firstLegal(ann));
  await bo.until(() => bo.events.length > 1);
  expect(bo.events[1]?.by).toBeUndefined();
});

test('a latecomer watches without hands, and can be given the seat of one who left', async () => {
  const [ann, bo] = await dealt([url, url]);
  const late = await joiner(url, ann.code, 'Late');
  expect(late.game.view.hand).toEqual([]);
  expect(late.events[0]?.event).toMatchObject({ hands: [null, null] });
  expect(await late.refusal('act', { action: { type: 'draw' } })).toBe('not-seated');

  await bo.must('leave');
  await bo.must('join', { code: ann.code, name: 'Bo' });
  expect(bo.room.seats[1]).toMatchObject({ member: bo.id, bot: null });
  await bo.must('leave');
  await ann.until(() => ann.room.seats[1]?.member === null);
  expect(ann.room.seats[1]).toMatchObject({ name: 'Bo', bot: 'medium', namedBot: false });
  await ann.must('seat', { member: late.id, seat: ann.room.seats[1]!.id });
  await late.until(() => late.game.seat === 1);
  expect(late.events[0]?.event).toMatchObject({ hands: [null, bo.game.view.hand] });
  await playOn([ann, late]);
  expect(late.game.status.phase).toBe('over');
});

test('a turn timer finishes the turn of someone who is away', async () => {
  const [ann, bo] = await dealt([url, url], { turnSeconds: 1 });
  ann.close();
  await bo.until(() => bo.events.length > 1);
  const [deal, move] = bo.events;
  expect(move).toMatchObject({ by: 'timer', event: { seat: 0 } });
  expect(move!.at - deal!.at).toBeGreaterThanOrEqual(1000);
  await visitor(url, { token: ann.token }).must('open', { code: bo.code });
});

test('an idle table leaves memory, unplayed, and is listed without coming back', async () => {
  const own = await startServer();
  const party = await dealt([own.url, own.url]);
  const [ann, bo] = party;
  const moves = mexicanTrain.legal(ann.game.view);
  for (const each of party) each.close();
  await expect.poll(() => readMetric(own.url, 'parlour_tables_loaded'), PATIENTLY).toBe(0);
  const stranger = { code: ann.code, token: 'a'.repeat(32) };
  expect(
    await summaries(own.url, [ann, bo, stranger, { ...stranger, code: 'nonsense' }]),
  ).toMatchObject([
    {
      game: 'mexican-train',
      phase: 'playing',
      players: ['Ann', 'Bo'],
      waitingFor: [0],
      yourTurn: true,
    },
    { seat: 1, yourTurn: false },
    null,
    null,
  ]);
  expect(await readMetric(own.url, 'parlour_tables_loaded')).toBe(0);
  const back = visitor(own.url, { token: ann.token });
  await back.must('open', { code: ann.code });
  expect(back.game.position).toBe(1);
  expect(mexicanTrain.legal(back.game.view)).toEqual(moves);
});
