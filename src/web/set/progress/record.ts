import type { SetLink } from '../table/link.ts';
import { withResult } from './history/history.ts';
import { setHistory } from './history/history-slot.ts';
import { resultOf } from './history/result.ts';
import { type Verdict, verdictOn } from './history/verdict.ts';

/**
 * Keeps a finished game in this device's statistics. Calling it again gives the same verdict and
 * adds nothing. There is none for someone who is watching or still playing.
 */
export function recordGame(link: SetLink, { daily = false } = {}): Verdict | null {
  const { id, config } = link;
  const difficulty = 'difficulty' in config ? config.difficulty : undefined;
  const result = resultOf(link.snapshot.peek(), { id, at: Date.now(), daily, difficulty });
  if (!result) return null;
  setHistory.update((history) => withResult(history, result));
  const entry = setHistory.value.recent.find((each) => each.id === id);
  return entry ? verdictOn(entry) : null;
}
