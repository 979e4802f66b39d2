import { readFileSync } from 'node:fs';
import { clockTime } from '../../src/set/wording.ts';
import { withResult } from '../../src/web/set/progress/history/history.ts';
import { simulatedHistory, simulatedPuzzle } from '../support/set-games.ts';
import { expect, expectAccessible, PHONE, presetSlot, test } from './fixtures.ts';

test.use({ viewport: PHONE });

test('with no games, the statistics say how to get some', async ({ page }) => {
  await page.goto('/set/stats');
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Learn to play' }).click();
  await expect(page.getByRole('heading', { name: 'Lesson 1 of 7' })).toBeVisible();
});

test('one game is too few to name a slow kind', async ({ page }) => {
  await presetSlot(page, 'set-history', simulatedHistory(1));
  await page.goto('/set/stats');
  await expect(page.getByText('best of 1')).toBeVisible();
  await expect(page.getByText('It is too soon to tell')).toBeVisible();
});

test('what the first version stored still opens', async ({ page }) => {
  const fixture = new URL('../fixtures/set-progress-v1.json', import.meta.url);
  const slots: Record<string, { data: unknown }> = JSON.parse(readFileSync(fixture, 'utf8'));
  for (const [name, { data }] of Object.entries(slots)) await presetSlot(page, name, data, 1);
  await page.goto('/set/stats');
  await expect(page.getByRole('listitem')).toContainText([
    'Ultra against others, to 5 sets0:31 a set',
    /Race, 4 sets in 9 cards, easy.*No record: not finished/,
    'Daily puzzle1:35',
  ]);
  await page.getByRole('link', { name: 'Practise' }).click();
  await expect(page.getByRole('heading', { name: 'Lesson 4 of 7' })).toBeVisible();
});

test('months of games show bests, weekly times and the slow kind', async ({ page }) => {
  const puzzles = simulatedHistory(60);
  const history = withResult(puzzles, {
    ...simulatedPuzzle('match', new Date(2026, 6, 8, 12).getTime(), () => 1),
    mode: { game: 'match', variant: 'chain' },
    ms: 14_000,
  });
  await presetSlot(page, 'set-history', history);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/set/stats');
  const section = (name: string) =>
    page.locator('section.paper', { has: page.getByRole('heading', { name }) });
  const best = clockTime(Math.min(...puzzles.recent.map(({ ms }) => ms)));
  await expect(section('Personal bests').getByRole('listitem')).toHaveText([
    new RegExp(`^Puzzle${best}.*best of 60$`),
    /^Chain against others0:14 a set8 Jul.*best of 1$/,
  ]);
  await expect(section('slow to see').getByRole('listitem').first()).toContainText(
    /Different in every wayFound first \d+ times, where chance would give \d+/,
  );

  await page.getByText('Show the figures').first().click();
  await page.getByText('All fifteen kinds').click();
  const weeks = page.getByRole('region', { name: 'week by week' }).locator('tbody tr');
  await expect(weeks).toHaveCount(17);
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Chain against others');
  await expect(weeks).toHaveText([/^6 Jul.*0:14$/]);
});
