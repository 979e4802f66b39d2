import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { findPuzzleSets, readCards, slotCards, solvePuzzle } from './drive-set.ts';
import { playTrain, startTrain } from './drive-train.ts';
import { expect, expectAccessible, presetSlot, test } from './fixtures.ts';

const BACKUP = 'test/fixtures/backup-v1.json';

const stored = (page: Page, name: string) =>
  page.evaluate((key) => localStorage.getItem(key), `parlour:${name}`);

const fillStorage = (page: Page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        const key = `filler ${size}`;
        localStorage.setItem(key, (localStorage.getItem(key) ?? '') + 'x'.repeat(size));
      } catch {}
    }
  });

/** As another window would, which this one then hears of. */
const makeRoom = (page: Page) =>
  page.evaluate(() => {
    localStorage.removeItem(`filler ${2 ** 22}`);
    dispatchEvent(new StorageEvent('storage'));
  });

async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFileSync(await download.path());
}

test('with storage blocked, it says so and both games play on', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await page.goto('/set');
  await expect(page.getByText('blocks storage')).toBeVisible();
  await expectAccessible(page);
  await solvePuzzle(page);
  await page.goto('/train');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Instant' }).check();
  await page.keyboard.press('Escape');
  await startTrain(page, { handSize: 2 });
  await playTrain(page);
});

test('a game finished with storage full outlasts a reload, and is saved once there is room', async ({
  page,
}) => {
  await page.goto('/');
  await fillStorage(page);
  await page.goto('/set');
  await expect(page.getByText('storage is full')).toBeVisible();
  await findPuzzleSets(page, 1);
  await page.reload();
  await expect(slotCards(page)).toHaveCount(3);
  await solvePuzzle(page);
  await page.getByRole('link', { name: 'Parlour home' }).click();
  await expect(page.getByText('storage is full')).toBeVisible();
  expect(await stored(page, 'set-history')).toBeNull();
  await makeRoom(page);
  await expect(page.getByText('storage is full')).toBeHidden();
  expect(JSON.parse((await stored(page, 'set-history'))!).data.recent).toHaveLength(1);
});

test('storage that fills a second time is told of a second time', async ({ page }) => {
  const notice = page.getByText('storage is full');
  await page.goto('/');
  await fillStorage(page);
  await page.goto('/set');
  await notice.getByRole('button', { name: 'OK' }).click();
  await findPuzzleSets(page, 1);
  await expect(notice).toBeHidden();
  await makeRoom(page);
  await expect.poll(() => stored(page, 'set-puzzle')).not.toBeNull();
  await fillStorage(page);
  await findPuzzleSets(page, 1);
  await expect(notice).toBeVisible();
});

test('a file is not called loaded until it is saved', async ({ page }) => {
  await page.goto('/settings');
  await fillStorage(page);
  await page.getByLabel('Load from a file').setInputFiles(BACKUP);
  await expect(page.getByRole('status')).toContainText('the file is not saved here yet');
  await makeRoom(page);
  await expect(page.getByRole('status')).toContainText('are loaded');
  expect(await stored(page, 'train-history')).not.toBeNull();
});

test('a bad entry is told of once, costs no other, and can be saved to a file', async ({
  page,
}) => {
  const games = JSON.parse(readFileSync(BACKUP, 'utf8')).slots['train-history'].data;
  await presetSlot(page, 'train-history', [{ id: 'spoilt' }, ...games]);
  await page.goto('/train/history');
  await expect(page.getByText('Part of your saved Mexican Train history')).toContainText(
    'Settings can save it',
  );
  await page.goto('/settings');
  const copy = await downloaded(page, 'Save to a file');
  expect(JSON.parse(String(copy)).slots['train-history'].data).toEqual(games);
  await expect(page.getByRole('alert')).toBeEmpty();
  expect(String(await downloaded(page, 'Save what could not be read'))).toContain('spoilt');
});

test('a save whose moves cannot be replayed is kept, and a new game is saved beside it', async ({
  page,
}) => {
  await presetSlot(page, 'set-puzzle', {
    id: 'damaged',
    config: { seats: 1 },
    players: [{ name: 'You', bot: null }],
    note: null,
    log: [{ type: 'action', at: 0, seat: 0, action: { type: 'hint' } }],
    elapsedMs: 0,
    paused: false,
  });
  await page.goto('/set');
  await expect(page.getByText('could not be read')).toBeVisible();
  await findPuzzleSets(page, 1);
  await page.reload();
  await expect(slotCards(page)).toHaveCount(3);
  expect(await stored(page, 'set-puzzle')).toContain('"id":"damaged"');
});

test('two tabs share one game, and neither undoes the other', async ({ page, context }) => {
  await page.goto('/set');
  await findPuzzleSets(page, 1);
  const other = await context.newPage();
  await other.goto('/set');
  expect(await readCards(other)).toEqual(await readCards(page));
  await findPuzzleSets(other, 1);
  await expect(slotCards(page)).toHaveCount(6);
  await page.close();
  await other.reload();
  await expect(slotCards(other)).toHaveCount(6);
});

test('settings and history move to another device in a file', async ({ page }) => {
  await page.goto('/set/daily');
  await page.getByRole('link', { name: "Play today's puzzle" }).click();
  await solvePuzzle(page);
  await expect.poll(() => stored(page, 'set-history')).not.toBeNull();
  await page.goto('/settings');
  await page.getByRole('radio', { name: 'Dark', exact: true }).check();
  const names = ['preferences', 'set-history', 'set-daily'];
  const values = () =>
    Promise.all(names.map(async (name) => JSON.parse((await stored(page, name))!)));
  const before = await values();
  const buffer = await downloaded(page, 'Save to a file');
  await page.evaluate(() => localStorage.clear());
  await page.reload();

  const load = (bytes: Buffer) =>
    page
      .getByLabel('Load from a file')
      .setInputFiles({ name: 'copy.json', mimeType: 'application/json', buffer: bytes });
  await load(buffer.subarray(0, -20));
  await expect(page.getByText('Nothing was changed')).toBeVisible();
  expect(await stored(page, 'preferences')).toBeNull();
  await load(buffer);
  await expect(page.getByText('are loaded')).toBeVisible();
  expect(await values()).toEqual(before);
});
