import { expect, it, vi } from 'vitest';
import { ManualClock } from '../../test/support/manual-clock.ts';
import { PlayClock } from './clock.ts';

it('counts only the time spent playing, and holds its alarms during a pause', async () => {
  const wall = new ManualClock();
  const clock = new PlayClock(wall, 5000);
  const ring = vi.fn();
  clock.after(1000, ring);
  clock.resume();
  await wall.advance(600);
  clock.pause();
  await wall.advance(60_000);
  expect(clock.now()).toBe(5600);

  clock.resume();
  await wall.advance(399);
  expect(ring).not.toHaveBeenCalled();
  await wall.advance(1);
  expect(ring).toHaveBeenCalledOnce();
});

it('does not revive a cancelled alarm on resuming', async () => {
  const wall = new ManualClock();
  const clock = new PlayClock(wall);
  const ring = vi.fn();
  clock.after(10, ring)();
  clock.resume();
  await wall.advance(100);
  expect(ring).not.toHaveBeenCalled();
});
