import { ok, type Result, refuse } from '../../core/result.ts';
import type { SetSize } from '../boneyard.ts';
import type { Rules } from '../options.ts';
import { totalsOf } from '../scoring.ts';
import type { RoundRecord, TrainEvent, TrainView } from '../types.ts';

export const RECORD_VERSION = 1;

/** A whole game with nothing hidden: what `simulate` prints, and the app exports and imports. */
export interface GameRecord {
  readonly game: 'mexican-train';
  readonly version: typeof RECORD_VERSION;
  readonly set: SetSize;
  readonly rules: Rules;
  /** A name for each seat. */
  readonly seats: readonly string[];
  readonly rounds: readonly RoundRecord[];
  readonly totals: readonly number[];
}

/**
 * The record of the rounds finished so far, as of a game that ended there. `events` are those that
 * any one seat saw, from the start of the game.
 */
export function recordOf(
  { set, rules }: Pick<TrainView, 'set' | 'rules'>,
  seats: readonly string[],
  events: readonly TrainEvent[],
): Result<GameRecord> {
  const ended = events.filter((event) => event.type === 'round-ended');
  if (ended.length === 0) return refuse('no-rounds', 'No round has been finished yet.');
  const gap = ended.findIndex((event, round) => event.round !== round);
  if (gap >= 0) return refuse('missing-round', `Round ${gap + 1} is missing from the events.`);
  const rounds = ended.map((event) => event.record);
  const scores = rounds.map((round) => round.scores);
  return ok({
    game: 'mexican-train',
    version: RECORD_VERSION,
    set,
    rules: { ...rules, rounds: rounds.length },
    seats,
    rounds,
    totals: totalsOf(scores, seats.length),
  });
}
