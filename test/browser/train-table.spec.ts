import type { Page } from '@playwright/test';
import { openEnd } from '../../src/train/board.ts';
import { legalActions, legalPlays } from '../../src/train/legal.ts';
import { planTrain } from '../../src/train/planner/plan.ts';
import { tileIndex, tileText } from '../../src/train/tile.ts';
import type { TrainView } from '../../src/train/types.ts';
import { button, drag, litEnds, litTiles, playTile, tiles, turnLine } from './drive-train.ts';
import {
  DESKTOP,
  expect,
  expectAccessible,
  PHONE,
  PHONE_SIDEWAYS,
  TABLET,
  test,
} from './fixtures.ts';
import { openPosition } from './train-positions.ts';

const news = (page: Page) => page.locator('.train-news');
const endOf = (page: Page, train: number | string) =>
  page.locator(`[data-train="${train}"] .train-end`);
const rack = (page: Page) =>
  tiles(page).evaluateAll((all) => all.map((tile) => tile.ariaLabel!.split(',')[0]));
const isMidRound = (view: TrainView) =>
  view.board!.turn.duty === 'play' && !view.outcome && legalPlays(view).length > 0;
const canOpenLong = (view: TrainView) =>
  view.board!.turn.duty === 'open' && planTrain(view.hand, view.board!.engine).train.length > 3;

test('legal tiles and ends light up, and a refused move says why', async ({ page }) => {
  const view = await openPosition(page, {
    config: { set: 9, seats: 3 },
    when: (view) =>
      isMidRound(view) &&
      !view.board!.trains[1]!.marked &&
      legalPlays(view).length < view.hand.length,
  });
  const plays = legalPlays(view);
  await expect(litTiles(page)).toHaveCount(new Set(plays.map(({ tile }) => tile)).size);
  await expect(litEnds(page)).toHaveCount(new Set(plays.map(({ train }) => train)).size);
  const misfit = view.hand.find((tile) => !plays.some((play) => play.tile === tile))!;
  const tile = page.locator(`[data-tile="${tileIndex(misfit)}"]`);
  await tile.dblclick();
  await expect(litEnds(page)).toHaveCount(0);
  await expect(news(page)).toHaveText('That tile cannot be played now. Try a glowing one.');
  await endOf(page, 1).click();
  await expect(news(page)).toHaveText(
    'That train has no marker, so only its owner may play on it.',
  );
  await drag(page, tile, endOf(page, 0));
  await expect(news(page)).toHaveText(
    `The ${tileText(misfit)} does not fit: that train ends in ${openEnd(view.board!, 0)}.`,
  );
  await expect(tiles(page)).toHaveCount(view.hand.length);
  await expectAccessible(page);
});

test('the rack and an unconfirmed opening can be changed, and survive a reload', async ({
  page,
}) => {
  await openPosition(page, { config: { set: 9, seats: 2 }, when: canOpenLong });
  await button(page, 'Sort').click();
  const [a, b, c, d, ...rest] = await rack(page);
  expect(Number.parseInt(a!, 10)).toBe(9);
  await drag(page, tiles(page).nth(3), tiles(page).nth(0));
  await expect.poll(() => rack(page)).toEqual([d, a, b, c, ...rest]);
  await tiles(page).nth(0).click();
  await button(page, 'Move right').click();
  await button(page, 'Flip').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift+ArrowRight');
  const arranged = [a, b, d!.split('-').reverse().join('-'), c, ...rest];
  await expect.poll(() => rack(page)).toEqual(arranged);
  await expect(tiles(page).nth(2)).toBeFocused();

  await playTile(page);
  await page.reload();
  await expect(tiles(page)).toHaveCount(8);
  await button(page, 'Take back').click();
  await expect.poll(() => rack(page)).toEqual(arranged);
  await expect(turnLine(page)).toHaveText('Your turn: start your train from 9.');
});

test('a planned train can be edited, and one tap lays it', async ({ page }) => {
  const view = await openPosition(page, { config: { set: 12, seats: 2 }, when: canOpenLong });
  const { train, spare } = planTrain(view.hand, 12);
  const planned = page.locator('[data-planned="true"]');
  await button(page, 'Plan my train').click();
  await expect.poll(() => rack(page)).toEqual([...train, ...spare].map(tileText));
  await drag(page, planned.last(), page.getByText('Spares', { exact: true }));
  await expect(planned).toHaveCount(train.length - 1);
  await button(page, 'Lay my train').click();
  await expect(tiles(page)).toHaveCount(spare.length + 1);
  await button(page, 'Done').click();
  await expect(page.locator('.train-log li', { hasText: /^You played/ })).toHaveCount(
    train.length - 1,
  );
});

test('a double tap acts once', async ({ page }) => {
  await openPosition(page, { config: { set: 9, seats: 2 }, when: canOpenLong });
  await button(page, 'Game').dblclick();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  await button(page, 'Plan my train').click();
  // Animations stand still, so that the second tap comes in time however busy the machine is.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await button(page, 'Lay my train').dblclick();
  await expect(button(page, 'Take back')).toBeVisible();
  await expect(page.locator('.train-log li')).toHaveCount(1);
});

test('a hint picks up a tile that fits, and gives a reason', async ({ page }) => {
  await openPosition(page, { config: { set: 9, seats: 3 }, when: isMidRound });
  await button(page, 'Hint').click();
  await expect(news(page)).toHaveText(/^Play the \d+-\d+ on .+ train\. \w.+\.$/);
  await expect(litTiles(page).and(page.locator('[aria-pressed="true"]'))).toHaveCount(1);
});

test('a table without aids has no hint and no planner', async ({ page }) => {
  await openPosition(page, { config: { set: 6, seats: 2, aids: false }, when: isMidRound });
  await expect(page.locator('.train-tools').getByRole('button')).toHaveText(['Sort']);
});

test('the boneyard can be stirred, and a tap draws the very bone', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const view = await openPosition(page, {
    config: { set: 12, seats: 2 },
    when: (view) => legalActions(view)[0]?.type === 'draw',
  });
  const bones = page.locator('.train-boneyard [data-bone]');
  const poses = () => bones.evaluateAll((all) => all.map((bone) => bone.style.transform));
  await expect(bones).toHaveCount(view.board!.bones.length);
  await expectAccessible(page);
  const before = await poses();
  const { x, y, width, height } = (await page.locator('.train-bones').boundingBox())!;
  await page.mouse.move(x + 20, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 20, y + height / 2, { steps: 12 });
  await page.mouse.up();
  await expect.poll(poses).not.toEqual(before);
  await button(page, 'Put away').click();
  await page.getByRole('button', { name: /^Boneyard/ }).click();
  await expect(bones).toHaveCount(before.length);
  expect(await poses()).not.toEqual(before);
  await expect(tiles(page)).toHaveCount(view.hand.length);

  const bone = page.locator(`.train-boneyard [data-bone="${view.board!.bones[17]}"]`);
  await bone.click();
  await expect(tiles(page)).toHaveCount(view.hand.length + 1);
  await page.getByRole('button', { name: /^Boneyard/ }).click();
  await expect(bones.first()).toBeVisible();
  await expect(bone).toHaveCount(0);
});

/** Open ends that a finger cannot reach, and buttons too small for one. */
function faults(page: Page) {
  return page.locator('.train-table button').evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      const { x, y, width, height, top, bottom } = button.getBoundingClientRect();
      const inSight =
        top >= 0 &&
        bottom <= innerHeight &&
        button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      const name = button.ariaLabel ?? button.textContent;
      if (button.matches('.train-end') && !inSight) return `hidden: ${name}`;
      return Math.min(width, height) < 43.9 ? `small: ${name}` : [];
    }),
  );
}

async function expectUsableAtEverySize(page: Page) {
  for (const size of [DESKTOP, TABLET, PHONE_SIDEWAYS, PHONE]) {
    await page.setViewportSize(size);
    await expect
      .poll(() => faults(page), { message: `${size.width} by ${size.height}` })
      .toEqual([]);
    await expect(turnLine(page)).toBeInViewport({ ratio: 0.99 });
    await expect(litTiles(page).first()).toBeInViewport();
  }
}

test('ten players with long names fit every screen, and a phone at 200% text', async ({ page }) => {
  const names = Array.from({ length: 10 }, (_, seat) => `Wilhelmina Featherston ${seat}`);
  await openPosition(page, { config: { set: 12, seats: 10 }, when: isMidRound, names });
  await expect(page.locator('.train-end')).toHaveCount(11);
  await expectUsableAtEverySize(page);
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => faults(page)).toEqual([]);
  await expectAccessible(page);
  await playTile(page);
});

test('a 30-tile hand and a 25-tile train fit every screen, and the train can be seen whole', async ({
  page,
}) => {
  const view = await openPosition(page, {
    config: { set: 12, seats: 2, rules: { handSize: 30 } },
    when: ({ hand, board }) => hand.length === 30 && board!.trains[1]!.tiles.length >= 25,
  });
  await expectUsableAtEverySize(page);
  const whole = page.getByRole('dialog', { name: 'The trains in full' }).getByRole('img');
  await endOf(page, 1).click();
  await expect(whole).toHaveCount(view.board!.trains[1]!.tiles.length);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Game').click();
  await button(page, 'See the trains in full').click();
  await expect(whole).toHaveCount(view.board!.trains[1]!.tiles.length);
});
