import { afterEach, expect, test, vi } from 'vitest';
import { Progress } from './output.ts';

afterEach(() => vi.restoreAllMocks());

/** What is written when the first step ends, two seconds in. */
function firstStep(isTTY: boolean, total: number | null, share?: number): string {
  let written = '';
  const stderr = { isTTY, write: (text: string) => (written += text) };
  vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr as never);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const progress = new Progress(total, 'games');
  clock.mockReturnValue(2000);
  progress.advance(share);
  return written;
}

test('a terminal gets a bar from a total or a share, and otherwise a count', () => {
  expect(firstStep(true, 4)).toMatch(/^\r█{6}░{18} 1\/4 games, about 6 s left/);
  expect(firstStep(true, null, 0.5)).toMatch(/^\r█{12}░{12} 1 games, about 2 s left/);
  expect(firstStep(true, null)).toBe('\r1 games\x1b[K');
});

test('a pipe gets nothing', () => {
  expect(firstStep(false, 4)).toBe('');
});
