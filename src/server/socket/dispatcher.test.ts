import { setImmediate as tick } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { newAllowances } from '../limits.ts';
import { Metrics } from '../monitor.ts';
import { NO_TABLE } from '../room/refusals.ts';
import { Dispatcher } from './dispatcher.ts';

test('a server that is stopping answers the requests under way, and takes no more', async () => {
  let finishReading = () => {};
  const use = () => new Promise((resolve) => (finishReading = () => resolve(NO_TABLE)));
  const services = { rooms: { use }, allowances: newAllowances(), metrics: new Metrics() };
  const dispatcher = new Dispatcher(services as never);
  const socket = { id: 'a', handshake: { auth: {} }, conn: { on() {} }, on() {}, onAny: vi.fn() };
  dispatcher.connect(socket as never, '127.0.0.1');
  const send = socket.onAny.mock.lastCall![0];
  const heard: string[] = [];
  const acknowledge = (reply: typeof NO_TABLE) => heard.push(reply.refusal.code);

  send('peek', { code: 'CCCCCC' }, acknowledge);
  await tick();
  const drained = dispatcher.drain().then(() => heard.push('drained'));
  send('time', {}, acknowledge);
  await tick();
  finishReading();
  await drained;
  expect(heard).toEqual(['unavailable', 'no-table', 'drained']);
});
