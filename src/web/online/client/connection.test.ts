import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ok, type Refusal } from '../../../core/result.ts';
import type { Update } from '../../../protocol/replies.ts';
import { Connection } from './connection.ts';

const AN_HOUR = 3_600_000;
const PATIENTLY = { timeout: 60_000 };

const refused = (refusal: Refusal) => ({ ok: false, refusal });

type Answer = (socket: Socket, reply: (value: unknown) => void, attempt: number) => void;

/** A connection to a server that is an hour ahead, and that answers `chat` as the test says. */
async function connectTo(answer: Answer, handshakes: Error[] = []) {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const server = new Server(http).use((_, next) => next(handshakes.shift()));
  const heard: string[] = [];
  let attempts = 0;
  server.on('connection', (socket) => {
    socket.on('time', (_, reply) => reply(ok({ now: Date.now() + AN_HOUR })));
    socket.on('peek', (_, reply) => reply(ok(heard.push('greeting'))));
    socket.on('chat', ({ id }, reply) => {
      heard.push(id);
      answer(socket, reply, attempts++);
    });
  });
  const updates: Update[] = [];
  const dismissals: Refusal[] = [];
  const connection = new Connection({
    url: new URL(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`),
    greet: async (ask) => void (await ask('peek', { code: 'CDFHJK' })),
    update: (update) => updates.push(update),
    dismissed: (reason) => dismissals.push(reason),
  });
  const states: string[] = [];
  const waitReasons: (string | undefined)[] = [];
  connection.state.subscribe((state) => states.push(state));
  connection.waitReason.subscribe((reason) => waitReasons.push(reason?.code));
  onTestFinished(() => {
    connection.close();
    return server.close();
  });
  const say = (id: string) => connection.request('chat', { id, text: 'Hello' });
  return { connection, say, heard, states, waitReasons, updates, dismissals };
}

it('greets again after a drop, then resends what was unanswered, with its id and in order', async () => {
  const { say, heard, states } = await connectTo((socket, reply, attempt) =>
    attempt === 0 ? socket.conn.close() : reply(ok(null)),
  );
  expect(await Promise.all([say('one'), say('two')])).toEqual([ok(null), ok(null)]);
  expect(heard).toEqual(['greeting', 'one', 'greeting', 'one', 'two']);
  expect(states).toEqual(['connecting', 'live', 'lost', 'live']);
});

it('waits out a database that is down, saying why, and lets nothing overtake', async () => {
  const { say, heard, waitReasons } = await connectTo((_, reply, attempt) =>
    reply(attempt === 0 ? refused({ code: 'unavailable', message: 'Not now.' }) : ok(null)),
  );
  expect(await Promise.all([say('one'), say('two')])).toEqual([ok(null), ok(null)]);
  expect(heard).toEqual(['greeting', 'one', 'one', 'two']);
  expect(waitReasons).toEqual([undefined, 'unavailable', undefined]);
});

it('passes any other refusal on, and does not send that request again', async () => {
  const refusal = refused({ code: 'chat-full', message: 'No more.' });
  const { say, heard } = await connectTo((_, reply) => reply(refusal));
  expect(await say('one')).toEqual(refusal);
  expect(heard).toEqual(['greeting', 'one']);
});

it('tries again after the server refuses the handshake', async () => {
  const data = { code: 'too-many-connections', message: 'Busy.' };
  const { say, waitReasons } = await connectTo(
    (_, reply) => reply(ok(null)),
    [Object.assign(new Error('Busy.'), { data })],
  );
  expect(await say('one')).toEqual(ok(null));
  expect(waitReasons).toEqual([undefined, 'too-many-connections', undefined]);
});

it("keeps the server's time, whatever this device's clock says", async () => {
  const { connection } = await connectTo(() => {});
  await vi.waitFor(() => expect(connection.state.value).toBe('live'), PATIENTLY);
  expect((connection.now() - Date.now()) / AN_HOUR).toBeCloseTo(1, 2);
});

it("takes a table's clock from its updates, which are allowed to be a little late", async () => {
  const offsets = [3 * AN_HOUR, 3 * AN_HOUR - 2000, 2 * AN_HOUR];
  const { connection, say } = await connectTo((socket, reply, attempt) => {
    socket.emit('update', { now: Date.now() + offsets[attempt]! });
    reply(ok(null));
  });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  for (const hours of [3, 3, 2]) {
    await say('one');
    expect(connection.now() - Date.now()).toBe(hours * AN_HOUR);
  }
});

it('offers a request past one that is held up, and makes nothing of being told to wait', async () => {
  const { connection, say, heard, waitReasons } = await connectTo(
    (_, reply, attempt) => attempt > 0 && reply(refused({ code: 'too-fast', message: 'Slow.' })),
  );
  void say('held up');
  await vi.waitFor(() => expect(heard).toContain('held up'), PATIENTLY);
  expect(await connection.offer('chat', { id: 'offered', text: 'Hello' })).toBe(false);
  expect(heard).toEqual(['greeting', 'held up', 'offered']);
  expect(waitReasons).toEqual([undefined]);
});

it('rewords every refusal and note that has a key, and never what a person typed', async () => {
  const source = { key: 'names.longName', params: { limit: 30 } };
  const refusal = { code: 'bad-name', message: 'As sent.', ...source };
  const notes = [
    { type: 'renamed', text: 'As sent.', ...source },
    { type: 'renamed', text: 'From an older server.' },
    { type: 'chat', text: 'As typed.', ...source },
  ];
  const { connection, say, updates, dismissals } = await connectTo(
    (socket, reply) => {
      socket.emit('update', { now: 0, room: { obstacle: refusal }, notes });
      socket.emit('dismissed', refusal);
      reply(refused(refusal));
    },
    [Object.assign(new Error('Busy.'), { data: refusal })],
  );
  const shownWhileWaiting = new Set<Refusal | null>();
  connection.waitReason.subscribe((reason) => shownWhileWaiting.add(reason));

  const reworded = { ...refusal, message: 'A name can have at most 30 characters.' };
  expect(await say('one')).toEqual(refused(reworded));
  expect([...shownWhileWaiting]).toEqual([null, reworded]);
  expect(dismissals).toEqual([reworded]);
  expect(updates[0]?.room?.obstacle).toEqual(reworded);
  expect(updates[0]?.notes?.map(({ text }) => text)).toEqual([
    reworded.message,
    'From an older server.',
    'As typed.',
  ]);
});
