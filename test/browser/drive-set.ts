import { expect, type Locator, type Page } from '@playwright/test';
import { type Card, cardName, DECK } from '../../src/set/card.ts';
import { availableSets, followsChain, setsAmong } from '../../src/set/classic/claims.ts';
import type { Layout } from '../../src/set/classic/types.ts';
import { VARIANTS, type VariantName } from '../../src/set/classic/variants.ts';
import { choices, findSets } from '../../src/set/sets.ts';

/** `touch` needs `hasTouch`. `keys` presses each card's own key, and `arrows` walks to it. */
export type Hand = 'mouse' | 'touch' | 'keys' | 'arrows';

const CARDS_BY_NAME = new Map(DECK.map((card) => [cardName(card), card]));

export const board = (page: Page) => page.getByRole('group', { name: 'Cards', exact: true });
export const result = (page: Page) => page.getByRole('region', { name: 'Result' });
export const remark = (page: Page) => page.locator('.set-remark');
export const scores = (page: Page) =>
  page.getByRole('list', { name: 'Scores' }).getByRole('listitem');

export function cardButton(page: Page, card: Card): Locator {
  return board(page).getByRole('button', { name: cardName(card) });
}

function namesOf(elements: Locator): Promise<string[]> {
  return elements.evaluateAll((all) => all.map((each) => each.getAttribute('aria-label') ?? ''));
}

function cardNamed(name: string): Card {
  const card = CARDS_BY_NAME.get(name.split(',')[0]!);
  if (card === undefined) throw new Error(`No card is called "${name}".`);
  return card;
}

/** The table as a screen reader finds it. */
export async function readLayout(page: Page): Promise<Layout> {
  await board(page).waitFor({ state: 'attached' });
  const names = await namesOf(board(page).getByRole('button'));
  const isPrevious = (name: string) => name.includes('Last set');
  return {
    cards: names.filter((name) => !isPrevious(name)).map(cardNamed),
    previous: names.filter(isPrevious).map(cardNamed),
  };
}

export async function readCards(page: Page): Promise<readonly Card[]> {
  return (await readLayout(page)).cards;
}

export async function selectedCards(page: Page): Promise<Card[]> {
  return (await namesOf(board(page).getByRole('button', { pressed: true }))).map(cardNamed);
}

/** The cards in the puzzle's slots, three for each set. */
export function slotCards(page: Page): Locator {
  return page.getByRole('list', { name: 'Sets', exact: true }).getByRole('img');
}

async function walkTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 12; presses++) {
    const arrow = await target.evaluate((goal) => {
      const here = document.activeElement!;
      if (here === goal) return null;
      const middle = (element: Element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      };
      const [from, to] = [middle(here), middle(goal)];
      if (Math.abs(to.x - from.x) > 20) return to.x > from.x ? 'ArrowRight' : 'ArrowLeft';
      return to.y > from.y ? 'ArrowDown' : 'ArrowUp';
    });
    if (!arrow) return;
    await page.keyboard.press(arrow);
  }
  throw new Error('The arrow keys did not reach the card.');
}

/** Picks each card in turn, waiting out a lock-out or a card that has only just arrived. */
export async function pickCards(page: Page, cards: readonly Card[], hand: Hand = 'mouse') {
  for (const card of cards) {
    const button = cardButton(page, card);
    if (hand === 'mouse') await button.click();
    else if (hand === 'touch') await button.tap();
    else {
      await expect(button).toBeEnabled();
      if (hand === 'arrows') await walkTo(page, button);
      const key = hand === 'keys' ? await button.getAttribute('aria-keyshortcuts') : 'Space';
      await page.keyboard.press(key!.toLowerCase().replace('space', 'Space'));
    }
  }
}

/** The puzzle's sets that are not in a slot yet. */
export async function setsLeft(page: Page): Promise<(readonly Card[])[]> {
  const sets = findSets(await readCards(page));
  const found = (await namesOf(slotCards(page))).map(cardNamed);
  const isFound = (set: readonly Card[]) =>
    found.some(
      (_, start) => start % 3 === 0 && found.slice(start, start + 3).join() === set.join(),
    );
  return sets.filter((set) => !isFound(set));
}

/** Finds `count` more sets of a puzzle or race, or all that are left. */
export async function findPuzzleSets(page: Page, count = Infinity, hand: Hand = 'mouse') {
  for (const set of (await setsLeft(page)).slice(0, count)) {
    const before = await slotCards(page).count();
    await pickCards(page, set, hand);
    await expect(slotCards(page)).toHaveCount(before + 3);
  }
}

export async function solvePuzzle(page: Page, hand: Hand = 'mouse') {
  await findPuzzleSets(page, Infinity, hand);
  await expect(result(page)).toBeVisible();
}

/** Cards on the table that can be claimed together, and are wrong. */
export async function wrongClaim(page: Page, variant: VariantName = 'standard'): Promise<Card[]> {
  const layout = await readLayout(page);
  return choices([...layout.previous, ...layout.cards], VARIANTS[variant].claimSize).find(
    (cards) => followsChain(layout, cards) && setsAmong(VARIANTS[variant], cards).length === 0,
  )!;
}

export async function classicSets(page: Page, variant: VariantName = 'standard') {
  return availableSets(VARIANTS[variant], await readLayout(page));
}

/** Takes one set in the classic game, while nobody else is claiming. Returns its cards. */
export async function takeClassicSet(
  page: Page,
  variant: VariantName = 'standard',
  hand: Hand = 'mouse',
) {
  const [set] = await classicSets(page, variant);
  if (!set) throw new Error('There is no set on the table.');
  await pickCards(page, set, hand);
  await expect
    .poll(async () => (await readCards(page)).filter((card) => set.includes(card)))
    .toEqual([]);
  return set;
}

export async function playClassicToEnd(
  page: Page,
  variant: VariantName = 'standard',
  hand: Hand = 'mouse',
) {
  await board(page).waitFor({ state: 'attached' });
  while (!(await result(page).isVisible())) await takeClassicSet(page, variant, hand);
}

/** Presses "Give up", "End race" or "End game", and confirms. */
export async function confirmTool(page: Page, label: 'Give up' | 'End race' | 'End game') {
  await page.getByRole('button', { name: label, exact: true }).click();
  await page.getByRole('button', { name: `Yes, ${label}` }).click();
}
