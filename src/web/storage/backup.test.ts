import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { stubBrowser } from '../../../test/support/web-storage.ts';
import { unwrap } from '../../core/result.ts';
import { theFile } from '../../words/compiled/phrases/backup.ts';

stubBrowser().openPage();
const { portable, restoreBackup, writeBackup, writeUnread } = await import('./backup.ts');
const { createListSlot } = await import('./list-slot.ts');
const { createSlot } = await import('./slot.ts');

function device(name: string, games: number[]) {
  const browser = stubBrowser();
  browser.openPage();
  const settings = createSlot({ name: 'name', unreadable: '', schema: v.string(), initial: name });
  const history = createListSlot({
    name: 'games',
    unreadable: () => '',
    schema: v.array(v.number()),
    initial: games,
    merge: (here, imported) => [...new Set([...here, ...imported])],
  });
  return {
    ...browser,
    slots: [portable(settings, theFile), portable(history, theFile)],
    values: () => [settings.value, history.value],
  };
}

const FILE = writeBackup(device('Zoë', [1, 2]).slots);

it('replaces settings and adds to history', () => {
  const here = device('Al', [2, 3]);
  expect(unwrap(restoreBackup(FILE, here.slots))).toEqual({ isSaved: true, hasUnread: false });
  expect(here.values()).toEqual(['Zoë', [2, 3, 1]]);
});

it('upgrades a file of an older version', () => {
  const upgrades = [({ parts }: { parts: unknown }) => ({ slots: parts })];
  const here = device('Al', []);
  unwrap(restoreBackup(FILE.replace('slots', 'parts'), here.slots, upgrades));
  expect(here.values()).toEqual(['Zoë', [1, 2]]);
  expect(JSON.parse(writeBackup(here.slots, upgrades)).version).toBe(2);
});

it('takes the good entries of a list, and keeps the others aside once', () => {
  const here = device('Al', [3]);
  for (const _ of ['first', 'second']) {
    const loaded = restoreBackup(FILE.replace('[1,2]', '[1,"x"]'), here.slots);
    expect(unwrap(loaded).hasUnread).toBe(true);
  }
  expect(here.values()).toEqual(['Zoë', [3, 1]]);
  expect(Object.values(JSON.parse(writeUnread()).stored)).toEqual(['{"version":1,"data":["x"]}']);
});

it('does not call a file saved when only part of it fits', () => {
  const here = device('Al', []);
  here.leaveRoom(40);
  expect(unwrap(restoreBackup(FILE, here.slots)).isSaved).toBe(false);
  expect(Object.keys(localStorage)).toEqual(['parlour:name']);
});

it.each([
  ['"data":[1,2]', '"data":"x"', 'malformed'],
  ['"version":1,"slots"', '"version":0,"slots"', 'malformed'],
  ['"version":1,"slots"', '"version":2,"slots"', 'unknown-version'],
  ['"version":1,"data":[', '"version":2,"data":[', 'unknown-version'],
  ['"games"', '"medals"', 'unknown-version'],
  ['parlour-backup', 'other', 'not-a-backup'],
  ['}}}', '', 'malformed'],
])('takes in nothing from a file in which %s became %s', (before, after, code) => {
  const here = device('Al', [3]);
  expect(restoreBackup(FILE.replace(before, after), here.slots)).toMatchObject({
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
