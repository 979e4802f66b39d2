import { ok, type Result, refuse } from '../core/result.ts';
import * as say from '../words/compiled/phrases/set/rules.ts';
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
export function offersHints(seats: number): boolean {
  return seats === 1;
}

export function checkHint(seats: number, current: Hint | null): Result<null> {
  if (!offersHints(seats)) return refuse('no-hints', say.noHints);
  return current?.step === LAST_STEP ? refuse('no-more-hints', say.noMoreHints) : ok(null);
}

export function nextHint(set: readonly Card[], current: Hint | null): Hint {
  const step = (current?.step ?? 0) + 1;
  const kind = set.length === 3 ? kindOf(set as Triple) : null;
  return { step, kind, cards: set.slice(0, kind ? step - 1 : step) };
}
