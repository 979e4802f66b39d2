import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';

/** Event Timing reports nothing quicker than this, and rounds to 8 ms. */
const QUICKEST_REPORTED_MS = 16;

/** How long a finger rests on the glass. With no rest, lifting it queues behind putting it down. */
const PRESS_MS = 80;

// The functions that run in the page are strings, so that no compiler's helpers end up in them.
const WATCH_TAPS = `
  window.taps = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
    }
  }).observe({ type: 'event', durationThreshold: ${QUICKEST_REPORTED_MS} });`;

const WATCH_FRAMES = `
  window.gaps = [];
  window.watching = true;
  requestAnimationFrame(function look(now, before) {
    if (before) gaps.push(now - before);
    if (watching) requestAnimationFrame((next) => look(next, now));
  });`;

export async function slowDown(page: Page, rate: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
}

/** For each tap that `play` makes, the browser's own time from the finger to the next paint. */
export async function tapTimes(
  page: Page,
  play: (tap: (selector: string) => Promise<void>) => Promise<void>,
): Promise<number[]> {
  await page.evaluate(WATCH_TAPS);
  const devtools = await page.context().newCDPSession(page);
  let count = 0;
  await play(async (selector) => {
    const box = await page.evaluate<{ x: number; y: number; width: number; height: number }>(
      `document.querySelector(${JSON.stringify(selector)}).getBoundingClientRect().toJSON()`,
    );
    // A person's pause, in which the driver's own work dies down.
    await sleep(150);
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await sleep(PRESS_MS);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await sleep(350);
    count++;
  });
  const reported = await page.evaluate<number[]>('[...taps.values()]');
  return [...reported, ...Array(Math.max(0, count - reported.length)).fill(QUICKEST_REPORTED_MS)];
}

/** The time from each frame to the next while `work` goes on. */
export async function frameTimes(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(WATCH_FRAMES);
  await work();
  return page.evaluate<number[]>('watching = false, gaps');
}
