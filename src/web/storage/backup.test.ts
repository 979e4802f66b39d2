import fc from 'fast-check';
import * as v from 'valibot';
import { beforeEach, expect, it, vi } from 'vitest';
import { portable, restoreBackup, writeBackup } from './backup.ts';
import { createSlot } from './slot.ts';

function device(name: string, games: number[]) {
  const common = { label: 'things', version: 1 };
  const settings = createSlot({ ...common, name: 'name', schema: v.string(), initial: name });
  const history = createSlot({
    ...common,
    name: 'games',
    schema: v.array(v.number()),
    initial: games,
    merge: (here, imported) => [...new Set([...here, ...imported])],
  });
  return {
    slots: [portable(settings), portable(history)],
    values: () => [settings.value, history.value],
  };
}

beforeEach(() => {
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('localStorage', { getItem: () => null, setItem: () => {} });
});

const FILE = () => writeBackup(device('Zoë', [1, 2]).slots);

it('replaces settings and adds to history', () => {
  const here = device('Al', [2, 3]);
  expect(restoreBackup(FILE(), here.slots).ok).toBe(true);
  expect(here.values()).toEqual(['Zoë', [2, 3, 1]]);
});

it.each([
  ['"data":[1,2]', '"data":[1,"x"]', 'malformed'],
  ['"version":1,"slots"', '"version":2,"slots"', 'unknown-version'],
  ['"version":1,"data":[', '"version":2,"data":[', 'unknown-version'],
  ['"games"', '"medals"', 'unknown-version'],
  ['parlour-backup', 'other', 'not-a-backup'],
  ['}}}', '', 'malformed'],
])('takes in nothing from a file in which %s became %s', (before, after, code) => {
  const here = device('Al', [3]);
  expect(restoreBackup(FILE().replace(before, after), here.slots)).toMatchObject({
    refusal: { code },
  });
  expect(here.values()).toEqual(['Al', [3]]);
});

it('refuses any other text with a sentence', () => {
  const { slots } = device('Al', []);
  const withSlots = fc
    .json()
    .map((json) => `{"format":"parlour-backup","version":1,"slots":${json}}`);
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), withSlots), (text) => {
      expect(restoreBackup(text, slots)).toMatchObject({
        refusal: { message: expect.stringMatching(/^.+\.$/) },
      });
    }),
  );
});
