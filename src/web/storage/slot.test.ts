import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { stubBrowser } from '../../../test/support/web-storage.ts';
import type { Upgrade } from '../../core/upgrade.ts';

const SCORE = 'parlour:score';
const GAMES = 'parlour:games';
let browser: ReturnType<typeof stubBrowser>;

const sealed = (data: unknown, version = 1) => JSON.stringify({ version, data });
const unreadable = ({ part }: { part: boolean }) => (part ? 'Some is lost.' : 'All is lost.');

async function openPage(session?: Storage) {
  const page = browser.openPage(session);
  const { createSlot, dropSlot, hasUnsavedCopies } = await import('./slot.ts');
  const { createListSlot } = await import('./list-slot.ts');
  const { unreadKeys, writeUnread } = await import('./backup.ts');
  const { damage, notSaving } = await import('./trouble.ts');
  const score = (upgrades: Upgrade[] = []) =>
    createSlot({ name: 'score', unreadable: 'Lost.', schema: v.number(), initial: 0, upgrades });
  const games = (upgrades: Upgrade[] = [], entry: v.GenericSchema<unknown> = v.number()) =>
    createListSlot<unknown[]>({
      name: 'games',
      unreadable,
      schema: v.array(entry),
      initial: [],
      upgrades,
      merge: (here, other) => [...new Set([...here, ...other])],
    });
  const storage = { createListSlot, dropSlot, hasUnsavedCopies, unreadKeys, writeUnread };
  return { ...page, ...storage, damage, notSaving, score, games };
}

beforeEach(() => {
  browser = stubBrowser();
  vi.useFakeTimers();
});
afterEach(() => void vi.useRealTimers());

describe('a slot', () => {
  it('stores a value with its version', async () => {
    const page = await openPage();
    expect(page.score().set(7).ok).toBe(true);
    expect({ ...localStorage }).toEqual({ [SCORE]: '{"version":1,"data":7}' });
    expect(page.score().value).toBe(7);
    expect([page.damage.value, page.notSaving.value]).toEqual([[], undefined]);
  });

  it.each([
    [1, '7', 70],
    [2, 7, 70],
    [3, 7, 7],
  ])("upgrades version %d, and writes today's", async (version, data, today) => {
    localStorage.setItem(SCORE, sealed(data, version));
    const slot = (await openPage()).score([Number, (older: number) => older * 10]);
    slot.update((score) => score);
    expect({ ...localStorage }).toEqual({ [SCORE]: sealed(today, 3) });
  });

  it.each([
    ['cut short', '{"version":1,"da', false],
    ['empty', '', false],
    ['of the wrong shape', sealed('seven'), false],
    ['of no version that ever was', sealed(7, 0), false],
    ['from a newer release', sealed(7, 2), true],
  ])('leaves a value that is %s untouched, and says so once', async (_, text, isNewer) => {
    localStorage.setItem(SCORE, text);
    const first = await openPage();
    expect(first.score().value).toBe(0);
    expect(first.damage.value.map((said) => said.includes('newer'))).toEqual([isNewer]);
    const second = await openPage();
    second.score().set(3);
    expect(second.damage.value).toEqual([]);
    expect(localStorage.getItem(SCORE)).toBe(text);
    expect((await openPage()).score().value).toBe(3);
  });

  it('says so once in a tab even when storage is full', async () => {
    localStorage.setItem(SCORE, 'damaged');
    browser.leaveRoom(0);
    const first = await openPage();
    first.score();
    const second = await openPage(first.session);
    second.score();
    expect([first.damage.value.length, second.damage.value.length]).toEqual([1, 0]);
    expect(second.unreadKeys()).toEqual([SCORE]);
  });

  it('follows what another tab stores, and builds on it even before hearing of it', async () => {
    const page = await openPage();
    const [slot, other] = [page.score(), (await openPage()).score()];
    other.set(5);
    page.hear('storage', SCORE);
    expect(slot.value).toBe(5);
    other.set(8);
    slot.update((score) => score + 1);
    expect(slot.value).toBe(9);
  });

  it('is dropped, but not with an unreadable value in it', async () => {
    const page = await openPage();
    page.score().set(5);
    page.dropSlot('score');
    expect({ ...localStorage }).toEqual({});
    localStorage.setItem(SCORE, 'damaged');
    page.score();
    page.dropSlot('score');
    expect(localStorage.getItem(SCORE)).toBe('damaged');
  });
});

describe('a write that fails', () => {
  type Page = Awaited<ReturnType<typeof openPage>>;

  it.each<[string, (page: Page) => unknown]>([
    ['after a while', () => vi.runOnlyPendingTimers()],
    ['when another tab makes room', (page) => page.hear('storage', 'anything')],
    ['as the page is hidden', (page) => page.hear('visibilitychange')],
    ['as the page is left', (page) => page.hear('pagehide')],
    ['when another slot is written', (page) => page.games().set([1])],
    ['after a reload', async (page) => (await openPage(page.session)).score()],
  ])('is known to its caller, and made again %s', async (_, moment) => {
    const page = await openPage();
    const slot = page.score();
    browser.leaveRoom(0);
    expect(slot.set(3)).toMatchObject({ refusal: { code: 'storage-full' } });
    vi.runOnlyPendingTimers();
    expect([slot.value, slot.isSaved, page.hasUnsavedCopies()]).toEqual([3, false, true]);
    browser.leaveRoom(Infinity);
    await moment(page);
    expect(localStorage.getItem(SCORE)).toBe(sealed(3));
    expect(page.hasUnsavedCopies()).toBe(false);
  });

  it('is on show until it has been made', async () => {
    const page = await openPage();
    browser.leaveRoom(30 + SCORE.length);
    page.games().set(Array(40).fill(1));
    expect(page.score().set(1).ok).toBe(true);
    expect(page.notSaving.value?.message).toContain('storage is full');
    browser.leaveRoom(Infinity);
    vi.runOnlyPendingTimers();
    expect([page.notSaving.value, vi.getTimerCount()]).toEqual([undefined, 0]);
  });

  it('leaves the value in memory when storage is blocked', async () => {
    const page = await openPage();
    vi.stubGlobal('localStorage', null);
    const slot = page.score();
    slot.update((score) => score + 1);
    expect(slot.update((score) => score + 1)).toMatchObject({
      refusal: { code: 'storage-blocked' },
    });
    expect(slot.value).toBe(2);
  });

  it("joins two tabs' entries, and brings back none that was cleared meanwhile", async () => {
    localStorage.setItem(GAMES, sealed([1]));
    const [one, two] = [await openPage(), await openPage()];
    const [first, second] = [one.games(), two.games()];
    browser.leaveRoom(0);
    first.update((games) => [...games, 2222]);
    second.set([]);
    second.update((games) => [...games, 3333]);
    one.hear('storage', GAMES);
    expect(first.value).toEqual([2222]);
    browser.leaveRoom(Infinity);
    vi.runOnlyPendingTimers();
    expect(JSON.parse(localStorage.getItem(GAMES)!).data.toSorted()).toEqual([2222, 3333]);
  });
});

describe('a list', () => {
  const exported = (page: { writeUnread(): string }) => JSON.parse(page.writeUnread()).stored;

  it('keeps its good entries, and the bad ones aside even when it is cleared', async () => {
    localStorage.setItem(GAMES, sealed([1, 'two', 3]));
    const page = await openPage();
    const slot = page.games();
    expect([slot.value, page.damage.value]).toEqual([[1, 3], [expect.stringContaining('Some')]]);
    slot.set([]);
    const next = await openPage();
    expect([next.games().value, next.damage.value]).toEqual([[], []]);
    expect(exported(next)).toEqual({ [GAMES]: sealed(['two']) });
  });

  it('stays cleared when a bad entry has left it no room to be written', async () => {
    localStorage.setItem(GAMES, sealed([1, 'two', 3]));
    browser.leaveRoom(0);
    const page = await openPage();
    page.games().clear();
    const reloaded = await openPage(page.session);
    expect(reloaded.games().value).toEqual([]);
    expect(exported(reloaded)).toEqual({ [GAMES]: sealed(['two']) });
  });

  it('takes an entry back in once a release can read it', async () => {
    localStorage.setItem(GAMES, sealed([1, 'two']));
    (await openPage()).games().update((games) => [...games, 3]);
    const later = await openPage();
    const slot = later.games([], v.unknown());
    expect(slot.value).toEqual(['two', 1, 3]);
    slot.set([]);
    expect([later.games().value, later.unreadKeys()]).toEqual([[], []]);
  });

  it('is upgraded in spite of an entry on which the upgrade throws', async () => {
    localStorage.setItem(GAMES, sealed([{ score: 1 }, null]));
    const page = await openPage();
    const slot = page.games([(older: { score: number }[]) => older.map(({ score }) => score)]);
    slot.update((games) => games);
    expect([slot.value, exported(page)]).toEqual([[1], { [GAMES]: sealed([null]) }]);
  });

  it('joins what a tab on an older script saved beside it', async () => {
    const upgrades = [(older: string[]) => older.map(Number)];
    (await openPage()).games(upgrades).set([1]);
    (await openPage()).games([], v.string()).set(['2']);
    expect(localStorage.getItem(`${GAMES}:1`)).toBe(sealed(['2']));
    expect((await openPage()).games(upgrades).value).toEqual([1, 2]);
  });

  it('shows older entries while the latest generation cannot be read', async () => {
    localStorage.setItem(GAMES, sealed([1]));
    localStorage.setItem(`${GAMES}:1`, sealed([2], 9));
    const page = await openPage();
    page.games().update((games) => [...games, 3]);
    expect(page.damage.value).toEqual([expect.stringContaining('newer')]);
    expect(page.games().value).toEqual([1, 3]);
    expect(exported(page)).toEqual({ [`${GAMES}:1`]: sealed([2], 9) });
  });

  it.each([
    [
      v.object({ a: v.array(v.number()), b: v.array(v.number()) }),
      { a: [], b: [] },
      [
        { a: [1, null], b: 7 },
        { a: [1], b: [] },
        { a: [null], b: 7 },
      ],
    ],
    [v.record(v.string(), v.number()), {}, [{ a: 1, b: 'x' }, { a: 1 }, { b: 'x' }]],
  ])('may be an object of lists, or of entries', async (schema, initial, [data, good, bad]) => {
    localStorage.setItem(GAMES, sealed(data));
    const page = await openPage();
    const slot = page.createListSlot<object>({ name: 'games', unreadable, schema, initial });
    slot.update((value) => value);
    expect([slot.value, exported(page)]).toEqual([good, { [GAMES]: sealed(bad) }]);
  });
});
