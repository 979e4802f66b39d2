import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ok, refuse } from '../../core/result.ts';
import { Line } from './line.ts';

const AN_HOUR = 3_600_000;
const PATIENTLY = { timeout: 60_000 };

type Answer = (socket: Socket, reply: (value: unknown) => void, attempt: number) => void;

/** A line to a server that is an hour ahead, and that answers `chat` as the test says. */
async function lineTo(answer: Answer, handshakes: Error[] = []) {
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
  const line = new Line({
    url: new URL(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`),
    greet: async (ask) => void (await ask('peek', { code: 'CDFHJK' })),
  });
  const states: string[] = [];
  const hitches: (string | undefined)[] = [];
  line.state.subscribe((state) => states.push(state));
  line.hitch.subscribe((hitch) => hitches.push(hitch?.code));
  onTestFinished(() => {
    line.close();
    return server.close();
  });
  const say = (id: string) => line.request('chat', { id, text: 'Hello' });
  return { line, say, heard, states, hitches };
}

it('greets again after a drop, then resends what was unanswered, with its id and in order', async () => {
  const { say, heard, states } = await lineTo((socket, reply, attempt) =>
    attempt === 0 ? socket.conn.close() : reply(ok(null)),
  );
  expect(await Promise.all([say('one'), say('two')])).toEqual([ok(null), ok(null)]);
  expect(heard).toEqual(['greeting', 'one', 'greeting', 'one', 'two']);
  expect(states).toEqual(['connecting', 'live', 'lost', 'live']);
});

it('waits out a database that is down, saying why, and lets nothing overtake', async () => {
  const { say, heard, hitches } = await lineTo((_, reply, attempt) =>
    reply(attempt === 0 ? refuse('unavailable', 'Not now.') : ok(null)),
  );
  expect(await Promise.all([say('one'), say('two')])).toEqual([ok(null), ok(null)]);
  expect(heard).toEqual(['greeting', 'one', 'one', 'two']);
  expect(hitches).toEqual([undefined, 'unavailable', undefined]);
});

it('passes any other refusal on, and does not send that request again', async () => {
  const refusal = refuse('chat-full', 'No more.');
  const { say, heard } = await lineTo((_, reply) => reply(refusal));
  expect(await say('one')).toEqual(refusal);
  expect(heard).toEqual(['greeting', 'one']);
});

it('tries again after the server refuses the handshake', async () => {
  const data = { code: 'too-many-connections', message: 'Busy.' };
  const { say, hitches } = await lineTo(
    (_, reply) => reply(ok(null)),
    [Object.assign(new Error('Busy.'), { data })],
  );
  expect(await say('one')).toEqual(ok(null));
  expect(hitches).toEqual([undefined, 'too-many-connections', undefined]);
});

it("keeps the server's time, whatever this device's clock says", async () => {
  const { line } = await lineTo(() => {});
  await vi.waitFor(() => expect(line.state.value).toBe('live'), PATIENTLY);
  expect((line.now() - Date.now()) / AN_HOUR).toBeCloseTo(1, 2);
});
