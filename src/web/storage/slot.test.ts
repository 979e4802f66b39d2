import * as v from 'valibot';
import { beforeEach, expect, it, vi } from 'vitest';
import { notify } from '../shell/notices.ts';
import { createSlot, dropSlot } from './slot.ts';

vi.mock('../shell/notices.ts');

const KEY = 'parlour:score';
let stored: Map<string, string>;
let window: EventTarget;

const openSlot = () =>
  createSlot({ name: 'score', label: 'score', version: 1, schema: v.number(), initial: 0 });
const failWith = (name: string) => () => {
  throw new DOMException('', name);
};

beforeEach(() => {
  stored = new Map();
  window = new EventTarget();
  vi.mocked(notify).mockClear();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    removeItem: (key: string) => stored.delete(key),
    setItem: (key: string, text: string) => stored.set(key, text),
  });
});

it('stores a value with its version', () => {
  openSlot().set(7);
  expect(stored.get(KEY)).toBe('{"version":1,"data":7}');
  expect(openSlot().value).toBe(7);
  expect(notify).not.toHaveBeenCalled();
});

it.each([
  ['cut short', '{"version":1,"da'],
  ['empty', ''],
  ['of the wrong shape', '{"version":1,"data":"seven"}'],
  ['from a newer release', '{"version":2,"data":7}'],
])('leaves a value that is %s untouched, and saves beside it', (_, text) => {
  stored.set(KEY, text);
  const slot = openSlot();
  expect(slot.value).toBe(0);
  expect(notify).toHaveBeenCalledWith(expect.stringContaining('could not be read'));
  slot.set(3);
  expect(stored.get(KEY)).toBe(text);
  expect(openSlot().value).toBe(3);
});

it('goes on in memory when storage is full', () => {
  localStorage.setItem = failWith('QuotaExceededError');
  const slot = openSlot();
  slot.set(3);
  expect(slot.value).toBe(3);
  expect(notify).toHaveBeenCalledWith(expect.stringContaining('storage is full'));
});

it('goes on in memory when storage is blocked', () => {
  localStorage.getItem = localStorage.setItem = failWith('SecurityError');
  const slot = openSlot();
  slot.update((score) => score + 1);
  expect(slot.value).toBe(1);
  expect(notify).toHaveBeenCalledWith(expect.stringContaining('blocks storage'));
});

it('follows what another tab stores', () => {
  const slot = openSlot();
  openSlot().set(5);
  window.dispatchEvent(Object.assign(new Event('storage'), { key: KEY }));
  expect(slot.value).toBe(5);
});

it('drops a slot, but not an unreadable value in it', () => {
  openSlot().set(5);
  dropSlot('score');
  expect(stored.size).toBe(0);
  stored.set(KEY, 'damaged');
  openSlot().set(5);
  dropSlot('score');
  expect(stored.get(KEY)).toBe('damaged');
});
