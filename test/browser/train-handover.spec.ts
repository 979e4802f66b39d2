import type { Page } from '@playwright/test';
import { mexicanTrain } from '../../src/train/game.ts';
import { legalActions, legalPlays } from '../../src/train/legal.ts';
import { button, playTile, playTrain, startTrain, takeStep, tiles } from './drive-train.ts';
import { expect, expectAccessible, presetSlot, test } from './fixtures.ts';
import { openPosition } from './train-positions.ts';

// Several people at one device.

const SHARED = { config: { set: 6, seats: 3 }, people: 2 } as const;

test.beforeEach(({ page }) => presetSlot(page, 'train-settings', { pace: 'instant' }));

const announcer = (page: Page) => page.locator('[data-announcer]');

test('each hand is hidden until its owner asks, after a reload too', async ({ page }) => {
  await page.goto('/train');
  await startTrain(page, { seats: ['Person', 'Person'], handSize: 3 });
  const curtain = page.locator('.train-instead');
  const hand = () =>
    tiles(page).evaluateAll((all) => all.map((tile) => tile.getAttribute('data-tile')));
  await expect(curtain).toContainText('Pass the device to Player 1.');
  await expect(tiles(page)).toHaveCount(0);
  await takeStep(page, 'handover');
  await expect(tiles(page)).toHaveCount(3);
  const first = await hand();

  await page.reload();
  await expect(curtain).toContainText('Pass the device to Player 1.');
  await expect(tiles(page)).toHaveCount(0);
  await expectAccessible(page);
  await takeStep(page, 'handover');
  await playTrain(page, 'click', 'handover');
  await expect(curtain).toContainText('Pass the device to Player 2.');
  await expect(tiles(page)).toHaveCount(0);
  await expect(page.locator('.train-log')).not.toContainText('drew the');
  await takeStep(page, 'handover');
  await expect(tiles(page)).toHaveCount(3);
  expect((await hand()).filter((tile) => first.includes(tile))).toEqual([]);
});

test('the device is not asked for by someone who can only pass', async ({ page }) => {
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.body?.textContent?.includes('device to Ann')) throw new Error('Ann is asked.');
    }).observe(document, { childList: true, subtree: true, characterData: true }),
  );
  await openPosition(page, {
    ...SHARED,
    forced: true,
    when: ({ board, outcome }, state) => {
      const pass = mexicanTrain.apply(state, {
        type: 'action',
        at: 0,
        seat: 0,
        action: { type: 'pass' },
      });
      const adaCanPlay = pass.ok && legalPlays(mexicanTrain.view(pass.value.state, 1)).length > 0;
      return !outcome && !board!.turn.drawn && adaCanPlay;
    },
  });
  await expect(button(page, "Show Ada's tiles")).toBeVisible();
});

test('the button takes no tap or key that was meant for something else', async ({ page }) => {
  await page.clock.install();
  await openPosition(page, {
    ...SHARED,
    when: (view) => view.board!.turn.duty === 'extend' && view.board!.bones.length > 0,
  });
  await takeStep(page, 'handover');
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Done').focus();
  await page.keyboard.down('Enter');
  const handover = button(page, "Show Ada's tiles");
  for (const _ of ['a second tap', 'a third', 'a fourth']) {
    await handover.click({ force: true });
    await page.clock.runFor(600);
  }
  await handover.hover();
  await page.mouse.down();
  await page.clock.runFor(2000);
  await page.mouse.up();
  await expect(handover).toBeEnabled();
  // Enter is still held from "Done".
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(tiles(page)).toHaveCount(0);
  await handover.click();
  await expect(tiles(page)).toHaveCount(8);
});

test('a second Enter finds the focus on the words, and not on the button', async ({ page }) => {
  await openPosition(page, {
    ...SHARED,
    when: (view) =>
      view.board!.turn.duty === 'play' &&
      legalPlays(view).length > 0 &&
      view.hand.length > 1 &&
      view.board!.bones.length > 0 &&
      view.hand.every(([a, b]) => a !== b),
  });
  await takeStep(page, 'handover', 'keyboard');
  await playTile(page, 'keyboard');
  await expect(button(page, "Show Ada's tiles")).toBeEnabled();
  await expect(page.locator('.train-instead p')).toBeFocused();
});

test('nothing of the last hand is left at the handover', async ({ page }) => {
  await openPosition(page, {
    ...SHARED,
    when: (view, state) => {
      if (legalActions(view)[0]?.type !== 'draw' || view.board!.bones.length < 2) return false;
      const drew = mexicanTrain.apply(state, {
        type: 'action',
        at: 0,
        seat: 0,
        action: { type: 'draw' },
      });
      return drew.ok && legalPlays(mexicanTrain.view(drew.value.state, 0)).length === 0;
    },
  });
  await takeStep(page, 'handover');
  await button(page, 'Hint').click();
  await expect(announcer(page)).toContainText('so you must draw');
  await tiles(page).first().hover();
  await page.mouse.down();
  await page.mouse.move(300, 300);
  await expect(page.locator('.train-rack-ghost')).toHaveCount(1);
  await page.keyboard.press('d');

  await expect(announcer(page)).toContainText(/had to pass.*Pass the device to Ada/);
  await expect(page.locator('body')).not.toContainText(/drew the|you must draw/);
  await expect(page.locator('.train-rack-ghost')).toHaveCount(0);
});
