import * as v from 'valibot';
import type { Game, GameTypes, Input, Seat } from '../core/game.ts';
import { type Schema, wholeNumber } from '../core/schema.ts';

/** What acted for a seat when its owner did not: a bot, the turn timer, or a rule with no choice. */
export type Agent = 'bot' | 'timer' | 'rule';

/** One line of a table's log. The state is the replay of these. */
export type Entry<T extends GameTypes> = (
  | Input<T>
  | { readonly type: 'ready'; readonly at: number; readonly seat: Seat }
) & {
  /** Chosen by the sender, so that an entry sent twice counts once. */
  readonly id?: string | undefined;
  readonly by?: Agent | undefined;
};

/** Where a log is kept. Both methods reject while the storage is out of reach. */
export interface LogStore<T extends GameTypes> {
  /**
   * Resolves once the entry is safe; or with `taken` if another writer filled the position; or with
   * `again` if something outside the game came first, so that the entry must be judged anew.
   */
  append(position: number, entry: Entry<T>): Promise<'stored' | 'taken' | 'again'>;
  readFrom(position: number): Promise<readonly Entry<T>[]>;
}

export function entrySchema<T extends GameTypes>(game: Game<T>): Schema<Entry<T>> {
  const common = {
    at: v.number(),
    id: v.optional(v.string()),
    by: v.optional(v.picklist(['bot', 'timer', 'rule'])),
  };
  const seat = wholeNumber(0, game.seats.max - 1);
  return v.variant('type', [
    v.object({ type: v.literal('deal'), deal: game.schemas.deal, ...common }),
    v.object({ type: v.literal('action'), seat, action: game.schemas.action, ...common }),
    v.object({ type: v.literal('wrap-up'), ...common }),
    v.object({ type: v.literal('ready'), seat, ...common }),
  ]) as Schema<Entry<T>>;
}

/** A log held in the given array. `onAppend` runs after each new entry. */
export function memoryLog<T extends GameTypes>(
  entries: Entry<T>[] = [],
  onAppend?: () => void,
): LogStore<T> {
  return {
    append: async (position, entry) => {
      if (position < entries.length) return 'taken';
      entries.push(entry);
      onAppend?.();
      return 'stored';
    },
    readFrom: async (position) => entries.slice(position),
  };
}
