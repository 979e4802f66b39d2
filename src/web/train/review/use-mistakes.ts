import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../../core/game.ts';
import { range } from '../../../core/list.ts';
import type { Mistake } from '../../../train/coach/review.ts';
import type { GameRecord } from '../../../train/record/record.ts';
import { ask } from '../brain.ts';

/** Each round that the coach has been through, by record and then by round and seat. */
const reviewed = new WeakMap<GameRecord, Map<string, Mistake[]>>();

export interface Findings {
  readonly mistakes: readonly Mistake[];
  readonly roundsDone: number;
  readonly rounds: number;
  /** Present once the worker has failed. */
  readonly retry: (() => void) | null;
}

/**
 * Has the coach go through one round or, for `null`, all of them. It asks for one at a time, so
 * that bots sharing the worker are not kept waiting, and stops when nobody is looking.
 */
export function useMistakes(record: GameRecord, seat: Seat, round: number | null): Findings {
  const known = reviewed.get(record) ?? new Map<string, Mistake[]>();
  reviewed.set(record, known);
  const [failed, setFailed] = useState(false);
  const [, setKnownSize] = useState(known.size);
  const wanted = round === null ? range(record.rounds.length) : [round];
  const done = wanted.filter((each) => known.has(`${each} ${seat}`));
  const next = wanted.find((each) => !done.includes(each));

  useEffect(() => {
    if (next === undefined || failed) return;
    ask('review', record, next, seat).then(
      (mistakes) => setKnownSize(known.set(`${next} ${seat}`, mistakes).size),
      () => setFailed(true),
    );
  }, [record, known, seat, next, failed]);

  return {
    mistakes: done.flatMap((each) => known.get(`${each} ${seat}`) ?? []),
    roundsDone: done.length,
    rounds: wanted.length,
    retry: failed ? () => setFailed(false) : null,
  };
}
