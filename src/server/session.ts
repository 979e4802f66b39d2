import { ok, type Result, refuse } from '../core/result.ts';
import { readCode } from '../protocol/codes.ts';
import type { Preview } from '../protocol/replies.ts';
import type { Requests } from '../protocol/requests.ts';
import { readName } from '../protocol/typed.ts';
import type { Cancel } from '../table/clock.ts';
import { Feed, type Outlet } from './feed.ts';
import { type Allowances, CHANGES_PER_TABLE, LOG_FULL } from './limits.ts';
import { type CommandName, decide } from './room/commands.ts';
import { firstState, rematchState } from './room/lobby.ts';
import { identify, join } from './room/people.ts';
import { type PlayName, play } from './room/play.ts';
import { NO_TABLE, NOT_MEMBER } from './room/refusals.ts';
import { hashOf, newId, note, type RoomState } from './room/state.ts';
import { previewOf } from './room/views.ts';
import type { Held, Rooms } from './rooms.ts';

const NOT_OPEN = refuse('not-open', 'Open a table first.');
const NOT_OVER = refuse('not-over', 'The game is not over yet.');
const TOO_MANY_GUESSES = refuse(
  'too-many-guesses',
  'Too many wrong codes have come from your network. Try again in a few minutes.',
);
const TOO_MANY_TABLES = refuse(
  'too-many-tables',
  'Too many tables have been made from your network today. Try again in a few minutes.',
);
const CHAT_TOO_FAST = refuse('chat-too-fast', 'That is a lot of messages. Wait a moment.');

/** What a game may need in order to be finished, and so is never refused for want of room. */
const ESSENTIAL: readonly CommandName[] = ['take-back', 'leave'];

type Entered = Promise<Result<{ code: string }>>;

function isFull({ journal }: Held['room']): boolean {
  return journal.length - journal.moves > CHANGES_PER_TABLE;
}

/** One socket's dealings with the tables. Its requests come checked, and one at a time. */
export class Session {
  readonly #rooms: Rooms;
  readonly #allowances: Allowances;
  readonly #address: string;
  readonly #outlet: Outlet;
  #place: { readonly feed: Feed; readonly unsubscribe: Cancel } | null = null;
  #ended = false;

  constructor(rooms: Rooms, allowances: Allowances, address: string, outlet: Outlet) {
    this.#rooms = rooms;
    this.#allowances = allowances;
    this.#address = address;
    this.#outlet = {
      update: (update) => outlet.update(update),
      dismiss: (reason) => {
        this.#exit();
        outlet.dismiss(reason);
      },
    };
  }

  async create(request: Requests['create']): Entered {
    const name = readName(request.name);
    if (!name.ok) return name;
    const tokenHash = hashOf(request.token);
    const state = firstState({ id: newId(), name: name.value, tokenHash }, request);
    const code = state.ok ? await this.#makeTable(`token:${tokenHash}`, state.value) : state;
    return code.ok ? this.#rooms.use(code.value, (held) => this.#enter(held, tokenHash)) : code;
  }

  peek({ code }: Requests['peek']): Promise<Result<Preview>> {
    return this.#guess(code, async ({ room }) => ok(previewOf(room)));
  }

  join(request: Requests['join']): Entered {
    return this.#guess(request.code, async (held) => {
      if (isFull(held.room)) return LOG_FULL;
      const joined = await held.room.change((state) => join(state, request));
      return joined.ok ? this.#enter(held, hashOf(request.token)) : joined;
    });
  }

  /** Its answer does not tell a wrong code from a wrong token, so it is no way to guess codes. */
  async open({ code: typed, token, since }: Requests['open']): Entered {
    const code = readCode(typed);
    if (!code.ok) return code;
    const opened = await this.#rooms.use(code.value, async (held) => {
      await held.room.refresh();
      return this.#enter(held, hashOf(token), since);
    });
    return opened === NO_TABLE ? NOT_MEMBER : opened;
  }

  command<Name extends CommandName>(name: Name, request: Requests[Name]): Promise<Result<null>> {
    return this.#atTable(async ({ held: { room }, member, tokenHash }) => {
      const id = `${member}:${request.id}`;
      if (room.holds(id)) return ok(null);
      if (isFull(room) && !ESSENTIAL.includes(name)) return LOG_FULL;
      if (name === 'chat' && !this.#allowances.chat.spend(`${room.code}:${member}`))
        return CHAT_TOO_FAST;
      return room.change((state) => {
        const actor = identify(state, tokenHash);
        return actor.ok ? decide(state, name, request, actor.value) : actor;
      }, id);
    });
  }

  play<Name extends PlayName>(
    name: Name,
    request: Requests[Name],
  ): Promise<Result<{ position: number }>> {
    return this.#atTable((feed) => play(feed.held.room, feed, name, request));
  }

  /** The new table's origin is the old one, so that however many ask, on whichever node, it is one. */
  rematch(): Entered {
    return this.#atTable(async ({ held: { room }, tokenHash }) => {
      await room.refresh();
      const actor = identify(room.state, tokenHash);
      if (!actor.ok) return actor;
      if (room.table?.ledger.status.phase !== 'over') return NOT_OVER;
      if (room.state.rematch !== null) return ok({ code: room.state.rematch });
      const origin = `rematch:${room.code}:${room.state.members[0]?.id}`;
      const code = await this.#makeTable(origin, rematchState(room.state));
      if (!code.ok) return code;
      const notes = [note('table', actor.value, `${actor.value.name} asked for a rematch.`)];
      await room.change((state) =>
        ok(state.rematch === null ? { set: { rematch: code.value }, notes } : {}),
      );
      return ok({ code: code.value });
    });
  }

  /** The socket has gone. */
  end(): void {
    this.#ended = true;
    this.#exit();
  }

  async #makeTable(origin: string, state: RoomState): Promise<Result<string>> {
    const { tables } = this.#allowances;
    if (!tables.spend(this.#address)) return TOO_MANY_TABLES;
    try {
      return ok(await this.#rooms.create(origin, state));
    } catch (error) {
      tables.refund(this.#address);
      throw error;
    }
  }

  /** Finds a table by its code alone. The guess is paid for first, and repaid unless it was wrong. */
  async #guess<T>(typed: string, work: (held: Held) => Promise<Result<T>>): Promise<Result<T>> {
    const code = readCode(typed);
    if (!code.ok) return code;
    const { guesses } = this.#allowances;
    if (!guesses.spend(this.#address)) return TOO_MANY_GUESSES;
    let outcome: Result<T> | undefined;
    try {
      outcome = await this.#rooms.use(code.value, async (held) => {
        await held.room.refresh();
        return work(held);
      });
      return outcome;
    } finally {
      if (outcome !== NO_TABLE) guesses.refund(this.#address);
    }
  }

  async #atTable<T>(work: (feed: Feed) => Promise<Result<T>>): Promise<Result<T>> {
    const feed = this.#place?.feed;
    return feed ? this.#rooms.use(feed.held.room.code, () => work(feed)) : NOT_OPEN;
  }

  #enter(
    held: Held,
    tokenHash: string,
    since?: Requests['open']['since'],
  ): Result<{ code: string }> {
    const member = identify(held.room.state, tokenHash);
    if (!member.ok) return member;
    this.#exit();
    if (!this.#ended) {
      const feed = new Feed(held, { member: member.value.id, tokenHash }, this.#outlet, since);
      this.#place = { feed, unsubscribe: held.room.onChange(() => feed.flush()) };
      this.#rooms.arrive(held, feed);
      feed.flush();
    }
    return ok({ code: held.room.code });
  }

  #exit(): void {
    const place = this.#place;
    this.#place = null;
    place?.unsubscribe();
    if (place) this.#rooms.depart(place.feed.held, place.feed);
  }
}
