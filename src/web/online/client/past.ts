import type { Signal } from '@preact/signals';
import { AGAIN, retry } from '../../../core/async.ts';
import type { GameTypes } from '../../../core/game.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import type { GameUpdate } from '../../../protocol/replies.ts';
import type { Told } from '../../../table/ledger.ts';
import * as say from '../../../words/compiled/phrases/friends.ts';
import type { Ask } from './connection.ts';
import { firstEventOf, type TableCopy, withPastEvents, withPastNotes } from './table-copy.ts';

const NO_HISTORY = refuse('no-history', say.noHistory);

/**
 * Fetches what came before the events and notes that a way in brings. One page is asked for at a
 * time, however many callers want it, so a move waits for that page at most.
 */
export class Past {
  readonly #copy: Signal<TableCopy>;
  readonly #request: Ask;
  readonly #underWay = new Set<Promise<unknown>>();
  #page: Promise<Result<unknown>> | null = null;

  constructor(copy: Signal<TableCopy>, request: Ask) {
    this.#copy = copy;
    this.#request = request;
  }

  /** The events from a number on. It is worked out afresh for each page, as the game goes on. */
  events(from: (game: GameUpdate) => number): Promise<Result<readonly Told<GameTypes>[]>> {
    const events = retry<Result<readonly Told<GameTypes>[]>>(async () => {
      const { game } = this.#copy.peek();
      if (!game) return NO_HISTORY;
      const first = from(game);
      if (firstEventOf(game) <= first) return ok(game.events.filter(({ n }) => n >= first));
      return this.#afterPage(() => this.#fetchEvents(firstEventOf(game)));
    });
    this.#underWay.add(events);
    return events.finally(() => this.#underWay.delete(events));
  }

  /** One more page, if the server still has any. */
  async earlierNotes(): Promise<void> {
    const wanted = this.#copy.peek().notes[0]?.n;
    await retry(async () => {
      const { notes, notesKeptFrom } = this.#copy.peek();
      const isWanted = wanted !== undefined && wanted === notes[0]?.n && wanted > notesKeptFrom;
      return isWanted ? this.#afterPage(() => this.#fetchNotes(wanted)) : null;
    });
  }

  /** Resolves once all the events now wanted have come, or been refused. */
  async settled(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  /** Waits for the page that is on its way, or else fetches this one. */
  async #afterPage(fetch: () => Promise<Result<unknown>>): Promise<Result<never> | typeof AGAIN> {
    this.#page ??= fetch().finally(() => (this.#page = null));
    const page = await this.#page;
    return page.ok ? AGAIN : page;
  }

  async #fetchEvents(before: number): Promise<Result<unknown>> {
    const page = await this.#request('past-events', { before });
    if (!page.ok) return page;
    const copy = withPastEvents(this.#copy.peek(), page.value);
    this.#copy.value = copy;
    // Asking for the same page again would get no further.
    return copy.game && firstEventOf(copy.game) === before ? NO_HISTORY : page;
  }

  async #fetchNotes(before: number): Promise<Result<unknown>> {
    const page = await this.#request('past-notes', { before });
    if (page.ok) this.#copy.value = withPastNotes(this.#copy.peek(), before, page.value.notes);
    return page;
  }
}
