import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { findPuzzleSets, readCards, slotCards, solvePuzzle } from './drive-set.ts';
import { playTrain, startTrain } from './drive-train.ts';
import { expect, expectAccessible, presetSlot, test } from './fixtures.ts';

const stored = (page: Page, name: string) =>
  page.evaluate((key) => localStorage.getItem(key), `parlour:${name}`);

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
  await startTrain(page, { seats: ['Person', 'Person'], handSize: 2 });
  await playTrain(page);
});

test('with storage full, it says so and plays on', async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {}
    }
  });
  await page.goto('/set');
  await expect(page.getByText('storage is full')).toBeVisible();
  await findPuzzleSets(page, 1);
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
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save to a file' }).click(),
  ]);
  const buffer = readFileSync(await download.path());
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
