import type { Page } from '@playwright/test';
import { at } from '../../src/core/list.ts';
import { cardName } from '../../src/set/card.ts';
import { availableSets } from '../../src/set/classic/claims.ts';
import { setClassic } from '../../src/set/classic/game.ts';
import { VARIANTS } from '../../src/set/classic/variants.ts';
import { NO_HISTORY, withResult } from '../../src/web/set/progress/history/history.ts';
import { scriptedGame, simulatedPuzzle } from '../support/set-games.ts';
import { confirmTool, findPuzzleSets, readCards, result, solvePuzzle } from './drive-set.ts';
import { expect, expectAccessible, PHONE, presetSlot, test } from './fixtures.ts';

test.use({ viewport: PHONE, reducedMotion: 'reduce' });

async function openReview(page: Page) {
  await page.getByRole('button', { name: 'Review' }).click();
  const review = page.getByRole('dialog', { name: 'Review' });
  const named = (state: { pressed?: boolean }) =>
    review
      .getByRole('group', { name: 'Cards', exact: true })
      .getByRole('button', state)
      .evaluateAll((all) => all.map((each) => each.ariaLabel?.split(',')[0]));
  return {
    review,
    step: review.getByRole('status'),
    next: review.getByRole('button', { name: 'Next set' }),
    times: review.getByRole('figure').getByRole('listitem'),
    cards: () => named({}),
    litCards: async () => (await named({ pressed: true })).sort(),
  };
}

test('a personal best is told, and is kept once however often the page loads', async ({ page }) => {
  const slow = { ...simulatedPuzzle('slow', 0, () => 1), ms: 3_000_000 };
  await presetSlot(page, 'set-history', withResult(NO_HISTORY, slow));
  await page.goto('/set');
  await solvePuzzle(page);
  await expect(result(page)).toContainText('A personal best! The old one was 50:00.');
  await page.reload();
  await expect(result(page)).toContainText('A personal best! The old one was 50:00.');
  await (await openReview(page)).review.getByRole('link', { name: 'Your statistics' }).click();
  await expect(page.getByText('best of 2')).toBeVisible();
});

test('a puzzle given up sets no record, and its replay ends on the sets missed', async ({
  page,
}) => {
  await page.goto('/set');
  await findPuzzleSets(page, 1);
  await page.getByRole('button', { name: 'Shuffle' }).click();
  await confirmTool(page, 'Give up');
  await expect(result(page)).toContainText('sets no record (not finished)');
  const shuffled = (await readCards(page)).map(cardName);

  const { review, step, next, times, cards } = await openReview(page);
  await expect(step).toContainText(/Set 1 You found a set in \d/);
  await expect(review.getByRole('radio')).toHaveCount(6);
  await expect.poll(cards).toEqual(shuffled);
  await next.press('Enter');
  await expect(review.getByRole('group', { name: '5 sets left to find' })).toBeVisible();
  await expect(next).toBeFocused();
  await expect(next).toBeDisabled();
  await expect(times).toHaveText([/^Set 1/, /^The end/]);
  await expectAccessible(page);
});

for (const variant of ['chain', 'ultra'] as const) {
  test(`a game of ${variant} replays with the sets that were there`, async ({ page }) => {
    const config = { seats: 2, variant, target: 2 };
    const { ledger, log, act } = scriptedGame(setClassic, config, 'review');
    const tables = [0, 1, 0].map((seat, index) => {
      const sets = availableSets(VARIANTS[variant], ledger.state.layout);
      act(4.5 * (index + 1), { type: 'claim', cards: at(sets, 0) }, seat);
      return sets.map((set) => set.map(cardName).sort());
    });
    const players = [
      { name: 'You', bot: null },
      { name: '<b>Zoë</b>', bot: 'easy' },
    ];
    const saved = {
      id: variant,
      config,
      players,
      note: null,
      log,
      elapsedMs: 40_000,
      paused: false,
    };
    await presetSlot(page, 'set-classic', saved);
    await page.goto('/set/classic');
    await expect(result(page)).toContainText('0:13 a set is now your time to beat.');

    const { review, step, next, times, litCards } = await openReview(page);
    await expect(times).toHaveText(['1. You4.5 s', '2. <b>Zoë</b>9.0 s', '3. You13.5 s']);
    await next.click();
    await expect(step).toHaveText('Set 2 of 3 <b>Zoë</b> found a set in 9.0 s.');
    const sets = at(tables, 1);
    await expect(review.getByRole('radio')).toHaveCount(sets.length);
    await expect.poll(litCards).toEqual(at(sets, 0));
    await review.getByRole('radio', { name: 'Found' }).press('ArrowDown');
    await expect.poll(litCards).toEqual(at(sets, 1));
    await expectAccessible(page);
  });
}
