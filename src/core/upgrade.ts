import * as say from '../words/compiled/phrases/core.ts';
import type { Phrase } from '../words/format.ts';
import { ok, type Result, refuse } from './result.ts';

/**
 * Turns stored data of one version into that of the next. It names the older form as its argument's
 * type, and may throw on data of another. A released upgrade is never edited: add the next.
 */
export type Upgrade = (older: never) => unknown;

/** A format's version follows from its chain of upgrades, the first of which reads version 1. */
export function versionOf(chain: readonly unknown[] = []): number {
  return chain.length + 1;
}

/** Data of the given version in today's form, still to be checked against today's schema. */
export function upgraded(
  chain: readonly (Upgrade | undefined)[],
  version: number,
  data: unknown,
  what: Phrase,
): Result<unknown> {
  if (version > versionOf(chain)) return refuse('unknown-version', say.tooNew({ what }));
  const misshapen = (): Result<never> => refuse('malformed', say.cannotUpgrade({ what }));
  if (!Number.isInteger(version) || version < 1) return misshapen();
  try {
    const steps = chain.slice(version - 1);
    return ok(steps.reduce((older, step) => (step ? step(older as never) : older), data));
  } catch {
    return misshapen();
  }
}
