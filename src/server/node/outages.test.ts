import { afterAll, expect, test } from 'vitest';
import { clearLeftovers, temporaryFolder } from '../../../test/support/server.ts';
import { Metrics } from '../monitor.ts';
import { sqliteDatabase } from '../store/sqlite.ts';
import { Store } from '../store/store.ts';
import { Outages, PULSE_MS } from './outages.ts';

const HOUR = 3_600_000;
const START = 1000 * HOUR;
const quiet = { debug() {}, info() {}, warn() {}, error() {} };
afterAll(clearLeftovers);

async function running() {
  const store = await Store.open(sqliteDatabase(temporaryFolder()), quiet, new Metrics());
  const clock = { now: START };
  const startNode = async () => {
    const outages = new Outages(store.pulse, () => clock.now);
    await outages.pulse();
    return outages;
  };
  return { store, clock, startNode, outages: await startNode() };
}

test('a steady pulse shows no outage, and even a quick restart shows one', async () => {
  const { clock, outages, startNode } = await running();
  clock.now += PULSE_MS;
  expect([await outages.pulse(), outages.since(0)]).toEqual([false, 0]);
  clock.now += 3000;
  const restarted = await startNode();
  expect([restarted.since(0), restarted.since(clock.now - 1000)]).toEqual([3000, 1000]);
});

test('a sleep counts from the moment of waking, and is then stored', async () => {
  const { clock, outages } = await running();
  clock.now += HOUR;
  expect(outages.since(START)).toBe(HOUR);
  expect([await outages.pulse(), outages.since(START)]).toEqual([true, HOUR]);
});

test('idle time is counted back over outages', async () => {
  const { clock, outages } = await running();
  for (const step of [100 * HOUR, PULSE_MS, 5 * HOUR, PULSE_MS]) {
    clock.now += step;
    await outages.pulse();
  }
  expect([outages.ago(PULSE_MS / 2), outages.ago(3 * PULSE_MS)]).toEqual([
    clock.now - PULSE_MS / 2,
    START - PULSE_MS,
  ]);
});

test('when a date that was ahead is put right, nothing is left waiting for it', async () => {
  const { store, clock, outages } = await running();
  clock.now += 100 * HOUR;
  await outages.pulse();
  await store.settle([{ code: 'A', length: 1, touchedAt: 0, summary: '', wakeAt: clock.now }]);
  clock.now = START + HOUR;
  await outages.pulse();
  expect([outages.since(START), await store.due(clock.now)]).toEqual([HOUR, ['A']]);
});

test("a store from before there was a pulse was last up at its last table's last change", async () => {
  const store = await Store.open(sqliteDatabase(temporaryFolder()), quiet, new Metrics());
  await store.settle([{ code: 'A', length: 1, touchedAt: START, summary: '', wakeAt: null }]);
  const outages = new Outages(store.pulse, () => START + 100 * HOUR);
  await outages.pulse();
  expect(outages.ago(HOUR)).toBe(START - HOUR);
});
