import { range } from '../../../core/list.ts';
import { randomText, secureRandom, seededRandom } from '../../../core/random.ts';
import { unwrap } from '../../../core/result.ts';
import { type Difficulty, STANDARD } from '../../../set/board.ts';
import type { Card } from '../../../set/card.ts';
import { generateBoard } from '../../../set/generate/generate.ts';
import { nearestPossible, possibleSetCounts } from '../../../set/generate/recipe.ts';
import type { WorksheetOptions } from '../../../set/print/worksheet.ts';

/** What decides the puzzles. The seed keeps them the same while the rest of the form changes. */
interface Deal extends Pick<WorksheetOptions, 'perPage'> {
  readonly seed: string;
  readonly pages: number;
  readonly cards: number;
  readonly sets: number;
  readonly difficulty: Difficulty | undefined;
}

export type Plan = Deal & WorksheetOptions;

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO)\b/;

export function newSeed(): string {
  return randomText(12, secureRandom());
}

export function firstPlan(): Plan {
  return {
    ...STANDARD,
    seed: newSeed(),
    pages: 1,
    difficulty: undefined,
    paper: LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4',
    perPage: 1,
    key: 'pages',
    blackAndWhite: false,
    title: '',
  };
}

/** The plan, with the nearest count of sets and a difficulty that its cards can have. */
export function madePossible(plan: Plan): Plan {
  return { ...plan, ...nearestPossible(plan, possibleSetCounts(plan.cards)) };
}

export function boardsFor(deal: Deal): Card[][] {
  const random = seededRandom(deal.seed);
  return range(deal.pages * (deal.perPage ?? 1)).map(() => unwrap(generateBoard(deal, random)));
}
