import { CHANGES_BY_WATCHERS, CHANGES_PER_PERSON } from '../limits.ts';
import type { ChangeLine, Source } from './journal.ts';
import { type Change, hasPart, type RoomState } from './state.ts';

/** Counted apart, so that nobody talks themselves out of running the table. */
function kindOf({ draft, notes }: Change): string {
  if (draft) return 'draft';
  return notes?.[0]?.type === 'chat' ? 'chat' : 'other';
}

/** Who has put what into a room's log, besides moves. */
export class Usage {
  /** The digest of each request, by its sender and id. The first release stored no digests. */
  readonly #requests = new Map<string, string | undefined>();
  readonly #counts = new Map<string, number>();
  #byWatchers = 0;

  record(state: RoomState, { source, change }: ChangeLine): void {
    if (!source) return;
    const { member, id, digest } = source;
    if (id !== undefined) this.#requests.set(`${member} ${id}`, digest);
    const key = `${member} ${kindOf(change)}`;
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    if (count <= CHANGES_PER_PERSON && !hasPart(state, member)) this.#byWatchers++;
  }

  /** Whether this id has been used before and, if so, whether for the same request. */
  repeatOf({ member, id, digest }: Source): 'same' | 'different' | null {
    const key = `${member} ${id}`;
    if (id === undefined || !this.#requests.has(key)) return null;
    return (this.#requests.get(key) ?? digest) === digest ? 'same' : 'different';
  }

  /** Players draw on their own allowance alone. Watchers, who are many, also share a larger one. */
  hasRoom(state: RoomState, member: string, change: Change): boolean {
    if ((this.#counts.get(`${member} ${kindOf(change)}`) ?? 0) >= CHANGES_PER_PERSON) return false;
    return hasPart(state, member) || this.#byWatchers < CHANGES_BY_WATCHERS;
  }
}
