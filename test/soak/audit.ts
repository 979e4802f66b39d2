import { isDeepStrictEqual } from 'node:util';
import type { GameTypes, Seat } from '../../src/core/game.ts';
import type { Entry } from '../../src/table/log.ts';

/** A move that the server said it had stored. */
export interface Acknowledged {
  readonly id: string;
  readonly seat: Seat;
  readonly action: unknown;
}

/** Compares what was acknowledged with a table's stored log. */
export function audit(
  acknowledged: readonly Acknowledged[],
  log: readonly Entry<GameTypes>[],
): { lost: number; duplicated: number } {
  const stored = log.flatMap((entry) => (entry.type === 'action' && entry.id ? [entry] : []));
  const byId = new Map(stored.map((entry) => [entry.id, entry]));
  const isKept = ({ id, seat, action }: Acknowledged) =>
    byId.get(id)?.seat === seat && isDeepStrictEqual(byId.get(id)?.action, action);
  return {
    lost: acknowledged.filter((move) => !isKept(move)).length,
    duplicated: stored.length - byId.size,
  };
}
