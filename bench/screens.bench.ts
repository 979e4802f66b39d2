import { chromium, type Page } from '@playwright/test';
import { range } from '../src/core/list.ts';
import { cardName } from '../src/set/card.ts';
import { legalPlays } from '../src/train/legal.ts';
import { setsLeft } from '../test/browser/drive-set.ts';
import { button, litTiles, nextStep, startTrain, takeStep } from '../test/browser/drive-train.ts';
import { PHONE, presetSlot } from '../test/browser/fixtures.ts';
import { openPosition } from '../test/browser/train-positions.ts';
import { launchOptions } from '../test/support/chromium.ts';
import { startServer } from '../test/support/server.ts';
import { frameTimes, slowDown, timedFinger } from './browser-timing.ts';
import { type Benchmark, type Finding, percentile } from './measure.ts';

const SLOWDOWN = 4;
const LIMIT_MS = 50;
const FULL_TABLE = { set: 12, seats: 4 } as const;

/** Milliseconds for each tap or frame, by what was going on. */
type Times = Record<string, number[]>;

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

/** The least that a tap can cost in this browser, on this machine. */
async function bareTaps(page: Page): Promise<Times> {
  await page.setContent('<button style="padding: 40px" onclick="this.textContent++">0</button>');
  await settle(page);
  const tap = await timedFinger(page);
  const times: number[] = [];
  for (const _ of range(8)) times.push(await tap('button'));
  return { 'baseline, tap on a page of one button': times };
}

async function setTaps(page: Page): Promise<Times> {
  await page.goto('/set');
  const sets = await setsLeft(page);
  await settle(page);
  const tap = await timedFinger(page);
  const [choosing, claiming]: [number[], number[]] = [[], []];
  for (const [index, card] of sets.flatMap((set) => [...set.entries()])) {
    (index < 2 ? choosing : claiming).push(await tap(`button[aria-label^="${cardName(card)}"]`));
  }
  return { 'tap that selects a card': choosing, 'tap that completes a set': claiming };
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

async function trainTaps(page: Page): Promise<Times> {
  await presetSlot(page, 'train-settings', { pace: 'brisk' });
  await openMidRound(page);
  await settle(page);
  const tap = await timedFinger(page);
  const [choosing, moving]: [number[], number[]] = [[], []];
  while (moving.length < 6) {
    const step = await nextStep(page);
    if (step === 'Draw') await takeStep(page, step);
    else if (step !== 'play') break;
    else {
      if ((await litTiles(page).first().getAttribute('aria-pressed')) === 'false') {
        choosing.push(await tap('.train-rack-tile[data-lit="true"]'));
      }
      moving.push(await tap('.train-end[data-lit="true"]'));
    }
  }
  return { 'tap that picks up a tile': choosing, 'tap that plays a tile': moving };
}

async function dragFrames(page: Page): Promise<Times> {
  await openMidRound(page);
  await settle(page);
  return {
    'frame while dragging a tile': await sweep(
      page,
      '.train-rack-tile[data-lit="true"]',
      '.train-table',
    ),
  };
}

/** Two hands of two leave the largest boneyard that any game has. */
async function stirFrames(page: Page): Promise<Times> {
  await openPosition(page, {
    config: { set: 12, seats: 2, rules: { handSize: 2, engine: 'dealt' } },
    when: (view) =>
      view.board?.bones.length === 87 &&
      legalPlays(view).length === 0 &&
      view.board.turn.duty === 'open',
  });
  await settle(page);
  return { 'frame while stirring 87 bones': await sweep(page, '.train-pile', '.train-pile') };
}

async function expertFrames(page: Page): Promise<Times> {
  await page.goto('/train');
  await startTrain(page, { seats: ['Person', ...range(4).map(() => 'Hard bot')], handSize: 12 });
  const last = button(page, 'Done').or(button(page, 'Draw'));
  while (!(await last.isVisible())) await takeStep(page, await nextStep(page));
  await settle(page);
  await last.click();
  return {
    'frame while waiting on experts': await frameTimes(page, () => page.waitForTimeout(10_000)),
  };
}

function finding(name: string, times: readonly number[]): Finding {
  const worst = Math.round(percentile(times, 1));
  const value = `median ${Math.round(percentile(times, 0.5))} ms, worst ${worst} ms of ${times.length}`;
  const goal = `none over ${LIMIT_MS} ms, with the CPU slowed ${SLOWDOWN} times`;
  return name.startsWith('baseline')
    ? { name, value }
    : { name, value, goal, met: worst <= LIMIT_MS };
}

const screens: Benchmark = async () => {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions);
  const findings: Finding[] = [];
  try {
    for (const scene of [bareTaps, setTaps, trainTaps, dragFrames, stirFrames, expertFrames]) {
      const page = await browser.newPage({
        baseURL: server.url,
        viewport: PHONE,
        hasTouch: true,
        serviceWorkers: 'block',
      });
      for (const [name, times] of Object.entries(await scene(page)))
        findings.push(finding(name, times));
      await page.close();
    }
    return findings;
  } finally {
    await browser.close();
    await server.stop();
  }
};

export default screens;
