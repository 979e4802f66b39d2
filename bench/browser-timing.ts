import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';

/** Event Timing reports nothing quicker than this, and rounds to 8 ms. */
const QUICKEST_REPORTED_MS = 16;

/** How long a finger rests on the glass. With no rest, lifting it queues behind putting it down. */
const PRESS_MS = 80;

// The functions that run in the page are strings, so that no compiler's helpers end up in them.
const WATCH_TAPS = `
  window.durations = [];
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) {
      if (interactionId) durations.push(duration);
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

/** Gives a function that taps an element, and returns the browser's own time from tap to paint. */
export async function timedFinger(page: Page): Promise<(selector: string) => Promise<number>> {
  await page.evaluate(WATCH_TAPS);
  const devtools = await page.context().newCDPSession(page);
  return async (selector) => {
    const box = await page.evaluate<{ x: number; y: number; width: number; height: number }>(
      `document.querySelector(${JSON.stringify(selector)}).getBoundingClientRect().toJSON()`,
    );
    // A person's pause, in which the driver's own work dies down.
    await sleep(300);
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await sleep(PRESS_MS);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await sleep(400);
    return Math.max(
      QUICKEST_REPORTED_MS,
      ...(await page.evaluate<number[]>('durations.splice(0)')),
    );
  };
}

/** The time from each frame to the next while `work` goes on. */
export async function frameTimes(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(WATCH_FRAMES);
  await work();
  return page.evaluate<number[]>('watching = false, gaps');
}
