import type { Page } from '@playwright/test';
import { at } from '../../src/core/list.ts';
import { cardName, DECK, thirdCard } from '../../src/set/card.ts';
import { simulatedHistory } from '../support/set-games.ts';
import { expect, expectAccessible, PHONE, presetSlot, test } from './fixtures.ts';

/** Works the question out from the names that a screen reader would be given. */
async function readQuestion(page: Page) {
  const table = page.getByRole('group', { name: /^Which card completes/ });
  const cardsIn = async (selector: string) => {
    const names = await table
      .locator(selector)
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    return names.map((name) => DECK.findIndex((card) => cardName(card) === name));
  };
  const pair = await cardsIn('[role=img]');
  const right = (await cardsIn('button')).indexOf(thirdCard(at(pair, 0), at(pair, 1)));
  return { right, wrong: right === 0 ? 1 : 0, options: table.getByRole('button') };
}

const heading = (page: Page, name: string) => page.getByRole('heading', { name });

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('a newcomer taps through the lessons, and is told why a card is wrong', async ({ page }) => {
    await page.goto('/set/drill');
    await page.getByRole('button', { name: 'one red empty diamond' }).tap();
    await expect(page.getByRole('listitem')).toHaveText([
      'Number: one and two, so it needs three, not one.',
      'Shape: both ovals, so it needs ovals, not diamonds.',
      'Colour: all red.',
      'Fill: both solid, so it needs solid, not empty.',
    ]);
    await expect(page.locator('[data-announcer]')).toContainText('Try again. Number: one and two');
    await expectAccessible(page);

    for (let lesson = 1; lesson <= 7; lesson++) {
      if (lesson === 4) await page.reload();
      await expect(heading(page, `Lesson ${lesson} of 7`)).toBeVisible();
      const { right, options } = await readQuestion(page);
      await options.nth(right).tap();
      await expect(page.getByRole('button', { name: 'Next' })).toBeInViewport();
      await page.getByRole('button', { name: 'Next' }).tap();
    }
    await expect(heading(page, 'Now you know Set')).toBeVisible();
    await page.getByRole('button', { name: 'Practise' }).tap();
    await expect(heading(page, 'Question 1 of 10')).toBeVisible();
  });
});

test('a round is played by keyboard alone, and the longest run is kept', async ({ page }) => {
  await page.goto('/set/drill');
  await expect(heading(page, 'Lesson 1 of 7')).toBeVisible();
  for (const key of ['ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Next' })).toBeFocused();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);

  for (let question = 1; question <= 10; question++) {
    await expect(heading(page, `Question ${question} of 10`)).toBeVisible();
    const { right, wrong } = await readQuestion(page);
    if (question === 3) {
      await page.keyboard.press(`Digit${wrong + 1}`);
      await expect(heading(page, 'Not that one')).toBeVisible();
      await expectAccessible(page);
    }
    await page.keyboard.press(`Digit${right + 1}`);
  }
  await expect(page.getByRole('main')).toContainText('9 of 10 right first time');
  await expect(page.getByRole('main')).toContainText('longest run of right answers is 7');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: /^Which card completes/ })).toBeFocused();
});

test('a player goes straight to their slow kinds, and a double click answers once', async ({
  page,
}) => {
  await presetSlot(page, 'set-history', simulatedHistory(60));
  await page.goto('/set/drill');
  await expect(page.getByText('slow to see: different in every way')).toBeVisible();
  const { right, options } = await readQuestion(page);
  await options.nth(right).dblclick();
  await expect(heading(page, 'Question 2 of 10')).toBeVisible();
  await expect(page.getByText(/^Right, in/)).toBeVisible();
  await page.getByRole('button', { name: 'Take the lessons' }).click();
  await expect(heading(page, 'Lesson 1 of 7')).toBeVisible();
});
