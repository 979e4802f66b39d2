import { ok, type Result, refuse } from '../core/result.ts';
import type { Card } from './card.ts';
import { type Kind, kindOf, type Triple } from './sets.ts';

/** What has been given away about one set: first its kind, then one card, then two. */
export interface Hint {
  readonly step: number;
  /** An Ultra set has no kind, so its hints are one card, two and three. */
  readonly kind: Kind | null;
  readonly cards: readonly Card[];
}

const LAST_STEP = 3;

/** Hints are for playing alone. */
export function checkHint(seats: number, current: Hint | null): Result<null> {
  if (seats > 1) return refuse('no-hints', 'There are no hints when playing against others.');
  return current?.step === LAST_STEP
    ? refuse('no-more-hints', 'That is every hint for this set. One card is left to find.')
    : ok(null);
}

export function nextHint(set: readonly Card[], current: Hint | null): Hint {
  const step = (current?.step ?? 0) + 1;
  const kind = set.length === 3 ? kindOf(set as Triple) : null;
  return { step, kind, cards: set.slice(0, kind ? step - 1 : step) };
}
