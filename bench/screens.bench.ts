import { type Browser, chromium, type Page } from '@playwright/test';
import { range } from '../src/core/list.ts';
import { cardName } from '../src/set/card.ts';
import { legalPlays } from '../src/train/legal.ts';
import { setsLeft } from '../test/browser/drive-set.ts';
import { button, litTiles, nextStep, startTrain, takeStep } from '../test/browser/drive-train.ts';
import { PHONE, presetSlot } from '../test/browser/fixtures.ts';
import { openPosition } from '../test/browser/train-positions.ts';
import { launchOptions } from '../test/support/chromium.ts';
import { startServer } from '../test/support/server.ts';
import { frameTimes, slowDown, tapTimes } from './browser-timing.ts';
import { type Benchmark, percentile } from './measure.ts';

const SLOWDOWN = 4;
const LIMIT_MS = 50;
const FULL_TABLE = { set: 12, seats: 4 } as const;

async function settle(page: Page): Promise<void> {
  await slowDown(page, SLOWDOWN);
  await page.waitForTimeout(2500);
}

/** Holds the pointer down on one element and sweeps it over another, about once a frame. */
async function sweep(page: Page, from: string, over: string): Promise<number[]> {
  const box = await page.locator(over).boundingBox();
  if (!box) throw new Error(`${over} is not on the page.`);
  await page.locator(from).first().hover();
  return frameTimes(page, async () => {
    await page.mouse.down();
    for (const step of range(180)) {
      const [x, y] = [Math.sin(step / 9), Math.cos(step / 14)];
      await page.mouse.move(
        box.x + box.width * (0.5 + 0.4 * x),
        box.y + box.height * (0.5 + 0.4 * y),
      );
    }
    await page.mouse.up();
  });
}

async function setTaps(page: Page): Promise<number[]> {
  await page.goto('/set');
  const cards = (await setsLeft(page)).flat();
  await settle(page);
  return tapTimes(page, async (tap) => {
    for (const card of cards) await tap(`button[aria-label^="${cardName(card)}"]`);
  });
}

function openMidRound(page: Page): Promise<unknown> {
  return openPosition(page, {
    config: FULL_TABLE,
    when: (view) =>
      view.round > 5 &&
      view.board?.openingsLeft === 0 &&
      view.hand.length > 8 &&
      legalPlays(view).length > 0,
  });
}

async function trainTaps(page: Page): Promise<number[]> {
  await presetSlot(page, 'train-settings', { pace: 'brisk' });
  await openMidRound(page);
  await settle(page);
  return tapTimes(page, async (tap) => {
    for (const _ of range(8)) {
      const step = await nextStep(page);
      if (step === 'Draw') await tap('.boneyard [data-bone]');
      else if (step !== 'play') return;
      else {
        const tile = litTiles(page).first();
        if ((await tile.getAttribute('aria-pressed')) === 'false')
          await tap('.rack-tile[data-lit="true"]');
        await tap('.line-end[data-lit="true"]');
      }
    }
  });
}

async function dragFrames(page: Page): Promise<number[]> {
  await openMidRound(page);
  await settle(page);
  return sweep(page, '.rack-tile[data-lit="true"]', '.train-table');
}

/** Two hands of two leave the largest boneyard that any game has. */
async function stirFrames(page: Page): Promise<number[]> {
  await openPosition(page, {
    config: { set: 12, seats: 2, rules: { handSize: 2, engine: 'dealt' } },
    when: (view) =>
      view.board?.bones.length === 87 &&
      legalPlays(view).length === 0 &&
      view.board.turn.duty === 'open',
  });
  await settle(page);
  return sweep(page, '.pile', '.pile');
}

async function expertFrames(page: Page): Promise<number[]> {
  await page.goto('/train');
  await startTrain(page, { seats: ['Person', ...range(4).map(() => 'Hard bot')], handSize: 12 });
  const last = button(page, 'Done').or(button(page, 'Draw'));
  while (!(await last.isVisible())) await takeStep(page, await nextStep(page));
  await settle(page);
  await last.click();
  return frameTimes(page, () => page.waitForTimeout(12_000));
}

const SCENES = [
  ['Set, tap to paint', 'taps', setTaps],
  ['Mexican Train, tap to paint', 'taps', trainTaps],
  ['dragging a tile', 'frames', dragFrames],
  ['stirring the fullest boneyard', 'frames', stirFrames],
  ['waiting on four experts', 'frames', expertFrames],
] as const;

async function onAPhone(
  browser: Browser,
  baseURL: string,
  scene: (page: Page) => Promise<number[]>,
): Promise<number[]> {
  const context = await browser.newContext({
    baseURL,
    viewport: PHONE,
    hasTouch: true,
    serviceWorkers: 'block',
  });
  try {
    return await scene(await context.newPage());
  } finally {
    await context.close();
  }
}

const screens: Benchmark = async () => {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions);
  try {
    const findings = [];
    for (const [name, unit, scene] of SCENES) {
      const times = await onAPhone(browser, server.url, scene);
      const [median, worst] = [percentile(times, 0.5), percentile(times, 1)].map(Math.round) as [
        number,
        number,
      ];
      findings.push({
        name: `${name}, CPU slowed ${SLOWDOWN} times`,
        value: `median ${median} ms, worst ${worst} ms of ${times.length} ${unit}`,
        goal: `none over ${LIMIT_MS} ms`,
        met: worst <= LIMIT_MS,
      });
    }
    return findings;
  } finally {
    await browser.close();
    await server.stop();
  }
};

export default screens;
