import type { Seat } from '../../../core/game.ts';
import type { Card } from '../../../set/card.ts';
import { availableSets } from '../../../set/classic/claims.ts';
import type { ClassicTypes, Layout } from '../../../set/classic/types.ts';
import { VARIANTS } from '../../../set/classic/variants.ts';
import type { PuzzleTypes } from '../../../set/puzzle/types.ts';
import { findSets, rising } from '../../../set/sets.ts';
import type { Snapshot } from '../../../table/ledger.ts';

/** A game with every one of its events, which a table's snapshot may not have. */
export type WholeGame = WholePuzzle | WholeClassic;
type WholePuzzle = Pick<Snapshot<PuzzleTypes>, 'view' | 'events'>;
type WholeClassic = Pick<Snapshot<ClassicTypes>, 'view' | 'events'>;

/** The time between one set and the next, and the table as it lay meanwhile. */
export interface Search {
  readonly layout: Layout;
  /** Every set that would have scored. The one that was found comes first. */
  readonly sets: readonly (readonly Card[])[];
  /** Who ended the search by finding a set. `null` if the game stopped instead. */
  readonly finder: Seat | null;
  readonly ms: number;
  /** The viewer's wrong claims. */
  readonly mistakes: number;
  /** Whether a hint had been shown on this table. */
  readonly hinted: boolean;
}

export function isClassic(played: WholeGame): played is WholeClassic {
  return 'layout' in played.view;
}

function foundFirst(sets: Search['sets'], found: readonly Card[]): Search['sets'] {
  const key = rising(found).join();
  return [found, ...sets.filter((set) => rising(set).join() !== key)];
}

/** In a race, only the viewer's own searches: the others' sets are secret. */
function puzzleSearches({ view, events }: WholePuzzle): Search[] {
  const { seat, cards, solvers } = view;
  const end = seat === null ? null : solvers[seat]?.end;
  if (!end) return [];
  const searches: Search[] = [];
  const layout = { cards, previous: [] };
  let open = { layout, sets: findSets(cards) as Search['sets'], mistakes: 0, hinted: false };
  let since = 0;
  for (const { event } of events) {
    if (!('seat' in event) || event.seat !== seat) continue;
    if (event.type === 'wrong') open.mistakes++;
    if (event.type === 'hinted') open.hinted = true;
    if (event.type !== 'found' || !event.cards) continue;
    const sets = foundFirst(open.sets, event.cards);
    searches.push({ ...open, sets, finder: seat, ms: event.elapsed - since });
    open = { ...open, sets: sets.slice(1), mistakes: 0 };
    since = event.elapsed;
  }
  if (open.sets.length > 0) searches.push({ ...open, finder: null, ms: end.elapsed - since });
  return searches;
}

function classicSearches({ view, events }: WholeClassic): Search[] {
  if (!view.end) return [];
  const searches: Search[] = [];
  const begin = (layout: Layout): Omit<Search, 'finder' | 'ms'> => {
    const sets = availableSets(VARIANTS[view.config.variant], layout);
    return { layout, sets, mistakes: 0, hinted: false };
  };
  let open = begin({ cards: [], previous: [] });
  let since = 0;
  for (const { event } of events) {
    if (event.type === 'dealt') open = begin(event.layout);
    if (event.type === 'hinted') open = { ...open, hinted: true };
    if (event.type === 'wrong' && event.seat === view.seat) {
      open = { ...open, mistakes: open.mistakes + 1 };
    }
    if (event.type !== 'found') continue;
    const sets = foundFirst(open.sets, event.cards);
    searches.push({ ...open, sets, finder: event.seat, ms: event.elapsed - since });
    open = begin(event.layout);
    since = event.elapsed;
  }
  const { reason, elapsed } = view.end;
  if (reason === 'stopped') searches.push({ ...open, finder: null, ms: elapsed - since });
  return searches;
}

/** A game as its viewer went through it. Empty until it is over for them, so nothing is spoilt. */
export function searchesIn(played: WholeGame): Search[] {
  return isClassic(played) ? classicSearches(played) : puzzleSearches(played);
}
