import * as v from 'valibot';
import { at, sum } from '../../../../core/list.ts';
import { wholeNumber } from '../../../../core/schema.ts';
import { rising } from '../../../../set/sets.ts';
import { kindCode, kindOfSet } from '../kinds.ts';
import { isClassic, type Search, type SetSnapshot, searchesIn } from '../timeline.ts';
import { type Mode, modeSchema } from './mode.ts';

/** Why a game sets no record, each as a label for it. */
export const MARKS = {
  practice: 'practice',
  seen: 'board seen before',
  'gave-up': 'not finished',
  hinted: 'with hints',
  'stood-in': 'a bot helped',
  'no-sets': 'no set found',
} as const;
export type Mark = keyof typeof MARKS;

/** A date or a duration, small enough that whatever is worked out from it can be stored too. */
export const msSchema = wholeNumber(0, Date.UTC(9999, 0));

export const resultSchema = v.object({
  id: v.string(),
  at: msSchema,
  mode: modeSchema,
  /** The whole game, or in a match the time for each set won: there, others move the game on. */
  ms: msSchema,
  found: wholeNumber(0),
  mistakes: wholeNumber(0),
  mark: v.nullable(v.picklist(Object.keys(MARKS) as Mark[])),
  /** A puzzle's cards, rising. */
  board: v.nullable(v.string()),
  /** For each unaided find, the kinds of all the sets then open, with the one found first. */
  choices: v.array(v.pipe(v.string(), v.regex(/^[1-9a-f]{2,}$/))),
});

export type GameResult = v.InferOutput<typeof resultSchema>;

export interface Occasion {
  readonly id: string;
  readonly at: number;
  /** The difficulty that was asked for, which gives easy boards records of their own. */
  readonly difficulty?: Extract<Mode, { sets: number }>['difficulty'];
  readonly daily?: boolean | undefined;
}

function modeOf(snapshot: SetSnapshot, { daily, difficulty }: Occasion): Mode {
  if (isClassic(snapshot)) {
    const { seats, variant, target } = snapshot.view.config;
    return { game: seats > 1 ? 'match' : 'classic', variant, target };
  }
  const { cards, total, solvers } = snapshot.view;
  const game = solvers.length > 1 ? 'race' : 'puzzle';
  return daily ? { game: 'daily' } : { game, cards: cards.length, sets: total, difficulty };
}

function markOf(snapshot: SetSnapshot, searches: readonly Search[]): Mark | null {
  const { view, events } = snapshot;
  if ('practice' in view && view.practice) return 'practice';
  if (events.some(({ by, event }) => by && 'seat' in event && event.seat === view.seat)) {
    return 'stood-in';
  }
  if (searches.some(({ finder }) => finder === null)) return 'gave-up';
  if (searches.some(({ hinted }) => hinted)) return 'hinted';
  return searches.some(({ finder }) => finder === view.seat) ? null : 'no-sets';
}

function choiceIn({ sets, hinted }: Search): string[] {
  const kinds = sets.map(kindOfSet).filter((kind) => kind !== null);
  return hinted || kinds.length < 2 ? [] : [kinds.map(kindCode).join('')];
}

/** What is worth keeping of a game. `null` for someone watching, or still playing. */
export function resultOf(snapshot: SetSnapshot, occasion: Occasion): GameResult | null {
  const { seat } = snapshot.view;
  const searches = searchesIn(snapshot);
  if (seat === null || searches.length === 0) return null;
  const mode = modeOf(snapshot, occasion);
  const mark = markOf(snapshot, searches);
  const mine = searches.filter(({ finder }) => finder === seat);
  const ms = sum(searches.map((search) => search.ms));
  return {
    id: occasion.id,
    at: occasion.at,
    mode,
    ms: Math.max(0, Math.floor(mode.game === 'match' ? ms / Math.max(1, mine.length) : ms)),
    found: mine.length,
    mistakes: sum(searches.map(({ mistakes }) => mistakes)),
    mark,
    board: isClassic(snapshot) ? null : rising(at(searches, 0).layout.cards).join(),
    choices: mark === 'practice' || mark === 'stood-in' ? [] : mine.flatMap(choiceIn),
  };
}
