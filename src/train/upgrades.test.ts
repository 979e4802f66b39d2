import { describe, expect, test, vi } from 'vitest';
import record from '../../test/fixtures/train-record-v1.json' with { type: 'json' };
import slots from '../../test/fixtures/train-table-v1.json' with { type: 'json' };
import slotsV2 from '../../test/fixtures/train-table-v2.json' with { type: 'json' };
import { unwrap } from '../core/result.ts';
import { Ledger } from '../table/ledger.ts';
import { entryReader, readTerms } from '../table/log.ts';
import { mexicanTrain } from './game.ts';
import type { resolveRules, TrainConfig } from './options.ts';
import { readRecords } from './record/read.ts';
import { RECORD_VERSION } from './record/record.ts';
import { verifyRecord } from './record/verify.ts';

// A later release, in which every default has changed and a record's seats have been renamed.

vi.mock('./options.ts', async (original) => {
  const today = await original<{ resolveRules: typeof resolveRules }>();
  const later = {
    opening: 'single',
    doubles: 'plain',
    outOnDouble: false,
    mexicanAfterOwn: true,
    blank: 50,
    engine: 'dealt',
    rounds: 1,
    handSize: 2,
  } as const;
  const resolveLater: typeof resolveRules = (set, seats, chosen) =>
    today.resolveRules(set, seats, { ...later, ...chosen });
  return { ...today, resolveRules: resolveLater };
});

vi.mock('./upgrades.ts', async (original) => ({
  ...(await original<object>()),
  RECORD_UPGRADES: [
    (older: { seats: string[] }) => ({ ...older, seats: older.seats.map((name) => `${name}!`) }),
  ],
}));

describe('a config of version 1', () => {
  const rulesOf = (config: unknown) =>
    unwrap(mexicanTrain.start(unwrap(readTerms(mexicanTrain, { version: 1, config })))).rules;

  test("keeps the first release's defaults, and what was chosen", () => {
    expect(rulesOf({ set: 9, seats: 4 })).toEqual({
      opening: 'chain',
      doubles: 'anywhere',
      outOnDouble: true,
      mexicanAfterOwn: false,
      blank: 0,
      engine: 'aside',
      rounds: 10,
      handSize: 9,
    });
    const rules = { blank: 25, rounds: 3, handSize: 5 };
    expect(rulesOf({ set: 9, seats: 4, rules })).toMatchObject({ opening: 'chain', ...rules });
  });

  test.each([
    [6, [9, 8, 6]],
    [9, [9, 9, 9, 7, 7, 7, 6]],
    [12, [15, 15, 15, 12, 12, 10, 10, 8, 8]],
  ])("keeps the first release's hand sizes for the double-%i set", (set, sizes) => {
    expect(sizes.map((_, more) => rulesOf({ set, seats: 2 + more }).handSize)).toEqual(sizes);
  });

  test('replays its log, which the later defaults would refuse', () => {
    const { config, log } = slots.train.data;
    const entries = log.map((entry) => unwrap(entryReader(mexicanTrain)(1, entry)));
    const pinned = unwrap(readTerms(mexicanTrain, { version: 1, config }));
    expect(unwrap(Ledger.replay(mexicanTrain, pinned, entries)).position).toBe(log.length);
    expect(Ledger.replay(mexicanTrain, config as TrainConfig, entries).ok).toBe(false);
  });
});

test('a saved game of version 2 replays under its terms', () => {
  const { terms, log } = slotsV2.train.data;
  const entries = log.map((entry) => unwrap(entryReader(mexicanTrain)(terms.version, entry)));
  const config = unwrap(readTerms(mexicanTrain, terms));
  expect(unwrap(Ledger.replay(mexicanTrain, config, entries)).state.rules).toEqual(
    terms.config.rules,
  );
});

describe('a record of version 1', () => {
  const upgraded = { ...record, version: 2, seats: record.seats.map((name) => `${name}!`) };

  test('is upgraded as it is verified or imported, and only once', () => {
    expect(RECORD_VERSION).toBe(2);
    expect(verifyRecord(record)).toEqual({ valid: true, record: upgraded });
    const file = JSON.stringify([record, upgraded]);
    expect([...readRecords(file)].map(unwrap)).toEqual([upgraded, upgraded]);
  });

  test.each([
    [{ seats: 3 }, 'The record is not in the form that its version had.'],
    [{ version: 3 }, 'The record is of version 3. Update Parlour to read it.'],
  ])('is refused with %j', (change, reason) => {
    expect(verifyRecord({ ...record, ...change })).toMatchObject({ valid: false, reason });
  });
});
