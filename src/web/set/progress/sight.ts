import { range } from '../../../core/list.ts';
import type { Kind } from '../../../set/sets.ts';
import { KINDS, kindCode } from './kinds.ts';

/**
 * How readily a player sees some kinds of set. The time that a set took says little, because the
 * last set on a board is slow whatever its kind. So this asks only which set was found first among
 * those that were open, against what blind chance would give: a log-rank test.
 */
export interface Sight {
  readonly kinds: readonly Kind[];
  /** How often such a set was found ahead of other kinds. */
  readonly found: number;
  /** How often that would happen to someone who saw every kind equally well. */
  readonly expected: number;
  /** `found` over `expected`, drawn toward 1 while there is little to go on. */
  readonly ease: number;
  readonly finding: 'slow' | 'quick' | 'ordinary' | 'too-few';
}

/** As many ordinary finds as this are assumed before any evidence. */
const PRIOR_FINDS = 4;
/** Below this variance, counts are too lumpy for the normal approximation. */
const LEAST_VARIANCE = 2;
/** Standard errors at which one player in twenty gets a false finding, among 4 or 15 tests. */
const CLEAR_AMONG_FOUR = 2.5;
const CLEAR_AMONG_FIFTEEN = 2.94;

function findingFrom(excess: number, variance: number, clear: number): Sight['finding'] {
  if (variance < LEAST_VARIANCE) return 'too-few';
  if (Math.abs(excess) < clear * Math.sqrt(variance)) return 'ordinary';
  return excess < 0 ? 'slow' : 'quick';
}

function sightOf(kinds: readonly Kind[], choices: readonly string[], clear: number): Sight {
  const codes = kinds.map(kindCode);
  let [found, expected, variance] = [0, 0, 0];
  for (const choice of choices) {
    const chance = [...choice].filter((code) => codes.includes(code)).length / choice.length;
    if (chance === 1) continue;
    if (codes.includes(choice.charAt(0))) found++;
    expected += chance;
    variance += chance * (1 - chance);
  }
  const ease = (found + PRIOR_FINDS) / (expected + PRIOR_FINDS);
  return { kinds, found, expected, ease, finding: findingFrom(found - expected, variance, clear) };
}

/** For each of the fifteen kinds. `choices` are as in a game's result. */
export function sightByKind(choices: readonly string[]): Sight[] {
  return KINDS.map((kind) => sightOf([kind], choices, CLEAR_AMONG_FIFTEEN));
}

/** For sets that differ in one, two, three and four ways. These show a pattern far sooner. */
export function sightByUnlikeness(choices: readonly string[]): Sight[] {
  return range(4).map((index) => {
    const kinds = KINDS.filter(({ length }) => length === index + 1);
    return sightOf(kinds, choices, CLEAR_AMONG_FOUR);
  });
}
