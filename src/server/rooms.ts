import { secureRandom } from '../core/random.ts';
import { ok, RefusalError, type Result } from '../core/result.ts';
import { newCode } from '../protocol/codes.ts';
import type { BotPool } from './bots/pool.ts';
import type { Cluster } from './cluster.ts';
import { type Log, logName } from './log.ts';
import { openingLine } from './room/journal.ts';
import { NO_TABLE } from './room/refusals.ts';
import { Room, type RoomServices } from './room/room.ts';
import type { RoomState } from './room/state.ts';
import { type Digest, digestOf } from './room/views.ts';
import { StoreUnavailable } from './store/health.ts';
import type { Store } from './store/store.ts';

const random = secureRandom();

/** A socket that is at a table. */
export interface Visitor {
  readonly member: string;
  /** Someone has connected or gone. */
  onPresence(): void;
  /** The table has been deleted. */
  onClosed(): void;
}

/** A room in memory, and what decides how long it stays there. */
export interface Held {
  readonly room: Room;
  readonly visitors: Set<Visitor>;
  /** The members who are connected to any node. Replaced, never changed. */
  connected: ReadonlySet<string>;
  /** Requests under way. */
  users: number;
  usedAt: number;
  /** When the stored summary and alarm last fell behind; `null` while they are right. */
  unsettledAt: number | null;
  hostAwaySince: number | null;
}

interface RoomsOptions {
  readonly store: Store;
  readonly bots: BotPool;
  readonly cluster: Cluster;
  readonly log: Log;
}

async function freshDigest({ room }: Held): Promise<Result<Digest>> {
  await room.refresh();
  return ok(digestOf(room));
}

/** The tables that are in use on this node. Any other is only rows in the store. */
export class Rooms {
  readonly held = new Map<string, Held>();
  readonly #options: RoomsOptions;
  readonly #services: RoomServices;
  readonly #loading = new Map<string, Promise<Held | null>>();

  constructor(options: RoomsOptions) {
    const { store, bots, cluster } = options;
    this.#options = options;
    this.#services = {
      store,
      bots,
      onError: (code, error) => this.report(code, error),
      onWrite: ({ code, journal }) => {
        const held = this.held.get(code);
        if (held) held.unsettledAt = held.usedAt = Date.now();
        cluster.announceLength(code, journal.length);
      },
    };
    cluster.listen({
      onLength: (code, length) => this.reached(code, length),
      onPresence: (code) => this.#recount(code),
    });
  }

  /** The code of the table with this origin, which starts in `state` if it is new. */
  async create(origin: string, state: RoomState): Promise<string> {
    for (;;) {
      const code = await this.#options.store.create(newCode(random), origin, openingLine(state));
      if (code !== null) return code;
    }
  }

  /** Runs `work` on a table, loading it if need be and keeping it loaded meanwhile. */
  async use<T>(
    code: string,
    work: (held: Held) => Result<T> | Promise<Result<T>>,
  ): Promise<Result<T>> {
    const held = this.held.get(code) ?? (await this.#load(code));
    if (!held) return NO_TABLE;
    held.users++;
    try {
      return await work(held);
    } finally {
      held.users--;
      held.usedAt = Date.now();
    }
  }

  arrive(held: Held, visitor: Visitor): void {
    held.visitors.add(visitor);
    this.#visitorsChanged(held);
  }

  depart(held: Held, visitor: Visitor): void {
    held.visitors.delete(visitor);
    held.usedAt = Date.now();
    this.#visitorsChanged(held);
  }

  /** Catches up, if the table is here and its log is known to be longer. */
  async reached(code: string, length: number): Promise<void> {
    await this.#loading.get(code)?.catch(() => {});
    const room = this.held.get(code)?.room;
    if (room && room.journal.length < length) await room.refresh();
  }

  /** For those of the tables that exist. Few need loading: a summary is stored once a table is quiet. */
  async digests(codes: readonly string[]): Promise<Map<string, Digest>> {
    const digests = new Map<string, Digest>();
    if (codes.length === 0) return digests;
    for (const [code, stored] of await this.#options.store.summaries(codes)) {
      try {
        const digest = stored ? ok(JSON.parse(stored)) : await this.use(code, freshDigest);
        if (digest.ok) digests.set(code, digest.value);
      } catch (error) {
        if (error instanceof StoreUnavailable) throw error;
        this.report(code, error);
      }
    }
    return digests;
  }

  /** Drops a table from memory, and sends away anyone still at it. */
  unload(code: string): void {
    const held = this.held.get(code);
    this.held.delete(code);
    held?.room.stop();
    for (const visitor of held?.visitors ?? []) visitor.onClosed();
  }

  report(code: string, error: unknown): void {
    if (error instanceof StoreUnavailable) return;
    // A refusal's sentence can name a hidden piece.
    const cause = error instanceof RefusalError ? { refusal: error.code } : { err: error };
    this.#options.log.error({ table: logName(code), ...cause }, 'a table failed');
  }

  #load(code: string): Promise<Held | null> {
    const loading =
      this.#loading.get(code) ??
      Room.load(code, this.#services)
        .then((room) => room && this.#hold(room))
        .finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  #hold(room: Room): Held {
    const held: Held = {
      room,
      visitors: new Set(),
      connected: new Set(this.#options.cluster.elsewhere(room.code)),
      users: 0,
      usedAt: Date.now(),
      unsettledAt: null,
      hostAwaySince: null,
    };
    this.held.set(room.code, held);
    return held;
  }

  #visitorsChanged({ room, visitors }: Held): void {
    this.#options.cluster.announcePresence(room.code, [
      ...new Set([...visitors].map(({ member }) => member)),
    ]);
    this.#recount(room.code);
  }

  #recount(code: string): void {
    const held = this.held.get(code);
    if (!held) return;
    const here = [...held.visitors].map(({ member }) => member);
    const connected = new Set([...here, ...this.#options.cluster.elsewhere(code)]);
    const isSame =
      connected.size === held.connected.size &&
      [...connected].every((id) => held.connected.has(id));
    if (isSame) return;
    held.connected = connected;
    for (const visitor of held.visitors) visitor.onPresence();
  }
}
