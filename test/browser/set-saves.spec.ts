import { readFileSync } from 'node:fs';
import { simulatedHistory } from '../support/set-games.ts';
import {
  board,
  confirmTool,
  findPuzzleSets,
  readCards,
  readLayout,
  remark,
  result,
  slotCards,
} from './drive-set.ts';
import { expect, presetSlot, test } from './fixtures.ts';

const stored: Record<string, { version: number; data: unknown }> = JSON.parse(
  readFileSync(new URL('../fixtures/set-slots-v1.json', import.meta.url), 'utf8'),
);

test('what the first release of Set stored still opens', async ({ page }) => {
  for (const [name, { version, data }] of Object.entries(stored)) {
    await presetSlot(page, name, data, version);
  }
  await page.goto('/set');
  expect(await readCards(page)).toEqual([79, 1, 10, 62, 50, 73, 48, 71, 16, 41, 69, 42]);
  await expect(slotCards(page)).toHaveCount(6);
  await expect(remark(page)).toContainText('Look for a set');
  await expect(board(page), 'colour marks').toContainText('green');

  await page.goto('/set/classic');
  expect((await readLayout(page)).previous).toEqual([5, 41, 77]);

  await page.goto('/set/daily?date=2026-03-10');
  await expect(result(page)).toContainText('1 of 6 found');
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByLabel('Your message')).toHaveValue(/Found 1 of 6 in 0:01/);
});

test('a bad entry costs no other, in the statistics, the daily results or the drill', async ({
  page,
}) => {
  const history = simulatedHistory(3);
  const day = { at: 1, elapsed: 61_000, found: 6, mistakes: 0, hints: 0, onTheDay: true };
  await presetSlot(page, 'set-history', { ...history, recent: [{ id: 7 }, ...history.recent] });
  await presetSlot(page, 'set-daily', { '2026-03-09': { found: 'all' }, '2026-03-10': day });
  await presetSlot(page, 'set-drill', { lessons: 3, bestRun: 'many' });
  await page.clock.setFixedTime(new Date(2026, 2, 10, 12));
  for (const [route, damaged, kept] of [
    ['/set/stats', 'Set statistics', 'best of 3'],
    ['/set/daily', 'daily results', 'Solved in 1:01'],
    ['/set/drill', 'Set practice', 'Lesson 4 of 7'],
  ] as const) {
    await page.goto(route);
    await expect(page.getByText(`Part of your saved ${damaged}`)).toBeVisible();
    await expect(page.getByRole('main')).toContainText(kept);
  }
});

test('"Play a puzzle" deals one, and asks first if another is unfinished', async ({ page }) => {
  const play = async () => {
    await page.goto('/set/rules');
    await page.getByRole('link', { name: 'Play a puzzle' }).click();
  };
  await play();
  const first = await readCards(page);
  await confirmTool(page, 'Give up');
  await play();
  const second = await readCards(page);
  expect(second).not.toEqual(first);
  await findPuzzleSets(page, 1, 'keys');
  await page.reload();
  await expect(slotCards(page)).toHaveCount(3);
  await play();
  await expect(page.getByText('You have found 1 of its 6 sets')).toBeVisible();
  await page.getByRole('button', { name: 'Deal a new puzzle' }).click();
  expect(await readCards(page)).not.toEqual(second);
});
