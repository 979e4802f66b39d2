import { afterAll, describe, expect, test, vi } from 'vitest';
import { clearLeftovers, temporaryFolder } from '../../../test/support/server.ts';
import { range } from '../../core/list.ts';
import { unwrap } from '../../core/result.ts';
import type { Requests } from '../../protocol/requests.ts';
import { mexicanTrain } from '../../train/game.ts';
import type { TrainView } from '../../train/types.ts';
import { BotPool } from '../bots/pool.ts';
import { CHANGES_BY_WATCHERS, CHANGES_PER_PERSON } from '../limits.ts';
import { Metrics } from '../monitor.ts';
import { sqliteDatabase } from '../store/sqlite.ts';
import { Store } from '../store/store.ts';
import { type CommandName, decide } from './commands.ts';
import { firstUse, identify } from './devices.ts';
import { lineText } from './journal.ts';
import { firstState, rematchState } from './lobby.ts';
import { join, nextHost } from './people.ts';
import { play } from './play.ts';
import { Room } from './room.ts';
import { applyChange, hashOf } from './state.ts';
import { digestOf } from './views.ts';
import { autopilotOf } from './waiting.ts';

const MINUTE = 60_000;
const quiet = { debug() {}, info() {}, warn() {}, error() {} };
const realNow = Date.now;
let skippedMs = 0;
vi.spyOn(Date, 'now').mockImplementation(() => realNow() + skippedMs);
const rooms: Room[] = [];
afterAll(() => {
  for (const room of rooms) room.stop();
  clearLeftovers();
});

/** A room with no sockets. Each person's token is their name. */
async function roomOf(names: string[], request: Partial<Requests['create']> = {}) {
  const store = await Store.open(sqliteDatabase(temporaryFolder()), quiet, new Metrics());
  const host = { id: 'host', name: names[0]!, tokenHashes: [hashOf(names[0]!)] };
  const made = { game: 'mexican-train', paceMs: 10_000, ...request } as Requests['create'];
  await store.create('C', 'C', lineText({ at: 0, state: unwrap(firstState(host, made)) }));
  const server = { downtime: 0 };
  const load = async () => {
    const bots = new BotPool(0);
    const services = { store, bots, patienceMs: MINUTE, onWrite() {}, onError() {} };
    rooms.push((await Room.load('C', { ...services, downtimeSince: () => server.downtime }))!);
    return rooms.at(-1)!;
  };
  const room = await load();
  const member = (name: string) => unwrap(identify(room.state, hashOf(name)));
  const actor = (name: string) => ({ member: member(name).id, tokenHash: hashOf(name) });
  const enter = (name: string, watch = false) =>
    room.change(() => join(room, { code: 'C', token: name, name, watch }));
  const ask = async (who: string, name: CommandName, fields = {}) => {
    const answer = await room.change(() =>
      decide(name, room, fields as never, member(who), hashOf(who)),
    );
    return answer.ok ? null : answer.refusal.code;
  };
  const begin = async () => {
    await ask(names[0]!, 'start');
    await vi.waitUntil(() => room.ledger?.position, 60_000);
  };
  const firstMove = (seat: number) => {
    const [action] = mexicanTrain.legal(room.ledger!.snapshot(seat).view as TrainView);
    return { id: 'move', position: room.ledger!.position, action };
  };
  for (const name of names.slice(1)) await enter(name);
  return { room, server, load, member, actor, enter, ask, begin, firstMove };
}

describe('the host', () => {
  test('is chosen from players before watchers, and stays owner when someone else leaves', async () => {
    const { room, member, enter, ask } = await roomOf(['Ann']);
    await enter('Watcher', true);
    for (const name of ['Bo', 'Cy']) await enter(name);
    room.setConnected(new Set([member('Watcher').id, member('Bo').id]));
    expect(nextHost(room)?.name).toBe('Bo');
    await room.change(() => ({ ok: true, value: { set: { host: member('Bo').id } } }));
    await ask('Cy', 'leave');
    expect(room.state).toMatchObject({ host: member('Bo').id, owner: 'host' });
  });

  test('can give the table away for good, and an empty one goes to whoever comes', async () => {
    const { room, member, enter, ask } = await roomOf(['Ann', 'Bo']);
    await ask('Ann', 'make-host', { member: member('Bo').id });
    expect(await ask('Ann', 'lock', { locked: true })).toBe('not-host');
    for (const name of ['Bo', 'Ann']) await ask(name, 'leave');
    await enter('Cy');
    expect(room.state).toMatchObject({ host: member('Cy').id, owner: member('Cy').id });
  });

  test("alone can give a bot's seat to a watcher", async () => {
    const { room, member, enter, ask, begin } = await roomOf(['Ann']);
    await ask('Ann', 'add-bot', { level: 'easy' });
    await begin();
    await enter('Bo');
    const fields = { member: member('Bo').id, seat: room.state.seats[1]!.id };
    expect([await ask('Bo', 'seat', fields), await ask('Ann', 'seat', fields)]).toEqual([
      'not-host',
      null,
    ]);
  });
});

describe('a seat', () => {
  test('whose person has left is not at the rematch, and one with a bot in it is theirs again', async () => {
    const { room, ask, begin } = await roomOf(['Ann', 'Bo', 'Cy']);
    await begin();
    await ask('Cy', 'leave');
    await ask('Ann', 'hand-to-bot', { seat: room.state.seats[0]!.id, level: 'easy' });
    expect(room.state.seats.map(({ bot }) => bot)).toEqual(['easy', null, 'medium']);
    expect(digestOf('C', room, 0).places[hashOf('Ann')]).toEqual({ seat: 0, yourTurn: false });
    expect(rematchState(room.state).seats.map(({ bot }) => bot)).toEqual([null, null]);
  });

  test('stays as it finished when its person comes back after the end', async () => {
    const { room, actor, enter, ask, begin } = await roomOf(['Ann', 'Bo'], { game: 'set-puzzle' });
    await begin();
    await ask('Bo', 'leave');
    await play(room, actor('Ann'), 'wrap-up', { id: 'end' });
    await enter('Bo');
    expect(room.state.seats[1]?.bot).toBe('medium');
  });

  test("is remembered as its person's however many others come and go", async () => {
    const { room, ask, begin } = await roomOf(['Ann', 'Bo']);
    await begin();
    await ask('Bo', 'leave');
    const gone = range(450).map((id) => ({
      id: `${id}`,
      name: '',
      tokenHashes: [],
      gone: 'left' as const,
    }));
    const state = applyChange(room.state, { members: gone });
    const joined = join(
      { ...room, state, ledger: room.ledger, now: 0, patienceMs: 0 },
      { code: 'C', token: 'Cy', name: 'Cy' },
    );
    const { members } = applyChange(state, unwrap(joined));
    expect([members.length, members[1]?.name]).toEqual([403, 'Bo']);
  });

  test('takes no move from a device that has been signed out, and holds ten devices', async () => {
    const { room, actor, ask, begin, firstMove } = await roomOf(['Ann', 'Bo']);
    await begin();
    const answers = [];
    for (const token of range(10).map(String)) {
      answers.push(await ask('Ann', 'add-device', { token }));
      await room.change(() => ({ ok: true, value: firstUse(room.state, hashOf(token)) }));
    }
    expect(answers.indexOf('too-many-devices')).toBe(9);
    const old = actor('Ann');
    await ask('0', 'sign-out', { devices: 'others' });
    expect(await play(room, old, 'act', firstMove(0))).toMatchObject({
      refusal: { code: 'signed-out' },
    });
  });
});

describe('a person is overdue', () => {
  const overdueAfter = (room: Room, ms: number) => {
    // A little over, for rounding.
    skippedMs += ms + 10;
    room.checkOverdue();
    return room.overdue;
  };

  test('a minute after their last draft or move, and no longer once they do either', async () => {
    const { room, actor, ask, begin, firstMove } = await roomOf(['Ann', 'Bo']);
    await begin();
    expect(overdueAfter(room, MINUTE)).toEqual([0]);
    await ask('Ann', 'draft', { position: 1, actions: [] });
    expect([room.overdue, overdueAfter(room, MINUTE / 2), overdueAfter(room, MINUTE)]).toEqual([
      [],
      [],
      [0],
    ]);
    unwrap(await play(room, actor('Ann'), 'act', firstMove(0)));
    expect([room.ledger?.turns[0]?.seat, room.overdue]).toEqual([0, []]);
  });

  test('on time, however lately the room last looked', async () => {
    const { room, begin } = await roomOf(['Ann', 'Bo']);
    await begin();
    expect([overdueAfter(room, MINUTE / 2), overdueAfter(room, MINUTE / 2)]).toEqual([[], [0]]);
  });

  test('as soon as a timer that allowed longer is taken away', async () => {
    const { room, ask, begin } = await roomOf(['Ann', 'Bo'], { turnSeconds: 3600 });
    await begin();
    expect(overdueAfter(room, 2 * MINUTE)).toEqual([]);
    await ask('Ann', 'configure', { turnSeconds: null });
    expect(overdueAfter(room, 0)).toEqual([0]);
  });

  test('only for time that the server was up, and a timer must then leave half a minute', async () => {
    const { room, server, ask, begin } = await roomOf(['Ann', 'Bo']);
    await begin();
    server.downtime = 10 * MINUTE;
    expect([overdueAfter(room, 10 * MINUTE), overdueAfter(room, MINUTE)]).toEqual([[], [0]]);
    expect(await ask('Bo', 'configure', { turnSeconds: 29 })).toBe('bad-setting');
    expect(await ask('Bo', 'configure', { turnSeconds: 30 })).toBeNull();
  });
});

test('a stored game replays under its terms, and not under what was chosen', async () => {
  const { room, load, begin } = await roomOf(['Ann', 'Bo']);
  await begin();
  // As if a later release had another default.
  await room.change(() => ({
    ok: true,
    value: { set: { config: { set: 12, rules: { handSize: 9 } } } },
  }));
  expect((await load()).ledger?.snapshot(0).view).toMatchObject({ rules: { handSize: 15 } });
});

test('the table is told of a draft at once, and keeps only the latest notes', async () => {
  const { room, ask, begin } = await roomOf(['Ann', 'Bo']);
  await begin();
  const steer = vi.spyOn(room.table!, 'steer');
  await ask('Ann', 'draft', { position: 1, actions: [{ type: 'pass' }] });
  expect(steer.mock.lastCall?.[0]?.drafts).toMatchObject([
    { seat: 0, actions: [{ type: 'pass' }] },
  ]);
  const notes = range(300).map(
    () => ({ type: 'chat', member: null, name: null, text: 'Hi' }) as const,
  );
  await room.change(() => ({ ok: true, value: { notes } }));
  expect([room.notes.length, room.noteCount]).toEqual([200, 302]);
});

test('bots in a game of speed are not slowed by the pace', async () => {
  const { room } = await roomOf(['Ann'], { game: 'set-classic' });
  expect(autopilotOf(room.state, [], (since) => since).paceMs).toBe(0);
});

test('however many watchers fill the log, the players still have room', async () => {
  const { room } = await roomOf(['Ann']);
  for (const line of range(CHANGES_BY_WATCHERS)) {
    const source = { member: `watcher ${Math.floor(line / CHANGES_PER_PERSON)}` };
    room.usage.record(room.state, { at: 0, source, change: {} });
  }
  const hasRoom = (member: string) => room.usage.hasRoom(room.state, member, {});
  expect([hasRoom('another watcher'), hasRoom('host')]).toEqual([false, true]);
});
