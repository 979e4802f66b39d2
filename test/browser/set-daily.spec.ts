import { unwrap } from '../../src/core/result.ts';
import { cardName } from '../../src/set/card.ts';
import { dailyBoard } from '../../src/set/daily.ts';
import {
  board,
  confirmTool,
  findPuzzleSets,
  readCards,
  result,
  slotCards,
  solvePuzzle,
} from './drive-set.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';

test.use({ timezoneId: 'Pacific/Auckland', viewport: PHONE });

/** In UTC it is still the day before. */
const MORNING = new Date('2026-03-10T09:00:00+13:00');

test('the daily puzzle changes at local midnight, builds a streak and is shared unspoilt', async ({
  page,
}) => {
  await page.clock.install({ time: MORNING });
  await page.goto('/set/daily');
  await page.getByRole('link', { name: "Play today's puzzle" }).click();
  expect(await readCards(page)).toEqual(unwrap(dailyBoard('2026-03-10')));
  await solvePuzzle(page, 'keys');
  await page.getByRole('button', { name: 'More days' }).click();
  await expect(page.getByRole('link', { name: '10 March 2026. Solved' })).toBeVisible();
  await expectAccessible(page);

  await page.clock.fastForward('15:00:00');
  await expect(page.getByRole('heading', { name: '11 March 2026' })).toBeVisible();
  await page.getByRole('link', { name: "Play today's puzzle" }).click();
  const cards = await readCards(page);
  expect(cards).toEqual(unwrap(dailyBoard('2026-03-11')));
  await solvePuzzle(page, 'keys');
  await expect(result(page)).toContainText('Streak: 2 days');
  await page.getByRole('button', { name: 'Share' }).click();
  const message = await page.getByLabel('Your message').inputValue();
  expect(message).toMatch(
    /^Parlour daily Set, 11 March 2026\nSolved in .*\n2 days in a row\.\nhttp.*\/set\/daily$/,
  );
  expect(cards.filter((card) => message.includes(cardName(card)))).toEqual([]);
});

test('neither another day, a reload nor a replay improves a result', async ({ page }) => {
  await page.clock.install({ time: MORNING });
  await page.goto('/set/daily?date=2026-03-10');
  await findPuzzleSets(page, 1, 'keys');
  await page.clock.fastForward('10:00');

  await page.goto('/set/daily');
  await page.getByRole('button', { name: 'Earlier month' }).click();
  await page.getByRole('link', { name: '14 February 2026' }).click();
  expect(await readCards(page)).toEqual(unwrap(dailyBoard('2026-02-14')));

  await page.goto('/set/daily?date=2026-03-10');
  await expect(slotCards(page)).toHaveCount(3);
  await expect(page.getByRole('timer')).toHaveText(/^1\d:/);
  await confirmTool(page, 'Give up');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(board(page)).toBeFocused();
  await solvePuzzle(page, 'keys');
  await expect(result(page)).toContainText('Your first try stands: Found 1 of 6');
  await page.goto('/set/daily');
  await expect(page.getByText('Streak: 0 days')).toBeVisible();
});

test('a date that is yet to come, or no date at all, is refused', async ({ page }) => {
  await page.clock.install({ time: MORNING });
  await page.goto('/set/daily?date=2026-03-11');
  await expect(page.getByText('11 March 2026 opens on that day')).toBeVisible();
  await page.goto('/set/daily?date=2026-02-30');
  await expect(page.getByText('"2026-02-30" is not a date')).toBeVisible();
});
