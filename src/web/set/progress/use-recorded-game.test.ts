import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { scriptedGame } from '../../../../test/support/set-games.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { setPuzzle } from '../../../set/puzzle/game.ts';
import type { SetLink } from '../table/use-play.ts';
import { type History, NO_HISTORY } from './history/history.ts';
import { type RecordedGame, recordGame } from './use-recorded-game.ts';

const slot = vi.hoisted(() => ({
  value: undefined as unknown as History,
  update: (change: (history: History) => History) => (slot.value = change(slot.value)),
}));
vi.mock('./history/history-slot.ts', () => ({ setHistory: slot }));

const { ledger, act } = scriptedGame(setPuzzle, { seats: 1 });
for (const cards of ledger.state.sets) act(10, { type: 'claim', cards });
const whole = ledger.snapshot(0);
const OFFLINE = refuse('offline', { key: 'offline', text: 'No connection.' });

/** Records at a table just rejoined, whose snapshot has only the last event. */
function recordAfterRejoin(...answers: Result<unknown>[]) {
  const history = vi.fn(async () => answers.shift());
  const snapshot = signal({ ...whole, events: whole.events.slice(-1) });
  const link = { id: 'game', config: { seats: 1 }, snapshot, history } as unknown as SetLink;
  const reports: RecordedGame[] = [];
  return { history, reports, stop: recordGame(link, false, (state) => reports.push(state)) };
}

beforeEach(() => {
  vi.useFakeTimers();
  slot.value = NO_HISTORY;
});
afterEach(() => vi.useRealTimers());

test('a refusal is reported, and the whole game is recorded once the table gives it', async () => {
  const { history, reports } = recordAfterRejoin(OFFLINE, ok(whole.events));
  await vi.advanceTimersByTimeAsync(0);
  expect([reports, slot.value.recent]).toEqual([[{ game: OFFLINE, verdict: null }], []]);
  await vi.runAllTimersAsync();
  expect(history.mock.calls).toEqual([['game'], ['game']]);
  expect(slot.value.recent).toMatchObject([{ found: 6, ms: 60_000, mark: null }]);
  expect(reports.at(-1)?.verdict?.sentence).toBe('1:00 is now your time to beat.');
});

test('leaving the result keeps an answer on its way, and asks for no other', async () => {
  const [answered, refused] = [recordAfterRejoin(ok(whole.events)), recordAfterRejoin(OFFLINE)];
  answered.stop();
  refused.stop();
  await vi.runAllTimersAsync();
  expect(slot.value.recent).toHaveLength(1);
  expect(refused.history).toHaveBeenCalledOnce();
});
