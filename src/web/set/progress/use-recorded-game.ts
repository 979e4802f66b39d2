import { useLayoutEffect, useState } from 'preact/hooks';
import { AGAIN, retry, sleep } from '../../../core/async.ts';
import { ok, type Result } from '../../../core/result.ts';
import type { SetLink } from '../table/use-play.ts';
import { withResult } from './history/history.ts';
import { setHistory } from './history/history-slot.ts';
import { resultOf } from './history/result.ts';
import type { WholeGame } from './timeline.ts';
import { type Verdict, verdictOn } from './wording.ts';

const RETRY_MS = 3000;

export interface RecordedGame {
  /** `null` until the table answers, and for someone who is watching. */
  readonly game: Result<WholeGame> | null;
  readonly verdict: Verdict | null;
}

/** Offered again, a game gets the same verdict and adds nothing. */
function record({ id, config }: SetLink, game: WholeGame, daily: boolean): Verdict | null {
  const difficulty = 'difficulty' in config ? config.difficulty : undefined;
  const result = resultOf(game, { id, at: Date.now(), daily, difficulty });
  if (!result) return null;
  setHistory.update((history) => withResult(history, result));
  const entry = setHistory.value.recent.find((each) => each.id === id);
  return entry ? verdictOn(entry) : null;
}

/**
 * Fetches a game that is over for this player and keeps it in the statistics. A refusal is reported,
 * and it asks again until it is stopped. An answer that comes after that is still kept.
 */
export function recordGame(
  link: SetLink,
  daily: boolean,
  report: (state: RecordedGame) => void,
): () => void {
  const { view } = link.snapshot.peek();
  let isStopped = false;
  async function attempt(): Promise<typeof AGAIN | undefined> {
    if (isStopped) return;
    const events = await link.history('game');
    if (!events.ok) {
      report({ game: events, verdict: null });
      return AGAIN;
    }
    const game = { view, events: events.value } as WholeGame;
    report({ game: ok(game), verdict: record(link, game, daily) });
    return;
  }
  void retry(attempt, () => sleep(RETRY_MS));
  return () => (isStopped = true);
}

export function useRecordedGame(link: SetLink, daily: boolean): RecordedGame {
  const [state, setState] = useState<RecordedGame>({ game: null, verdict: null });
  const seat = link.seat.value;
  useLayoutEffect(
    () => (seat === null ? undefined : recordGame(link, daily, setState)),
    [link, seat, daily],
  );
  return state;
}
