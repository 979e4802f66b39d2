import type { Seat } from '../core/game.ts';
import type { Refusal } from '../core/result.ts';
import type { Update } from '../protocol/replies.ts';
import type { Requests } from '../protocol/requests.ts';
import { identify } from './room/people.ts';
import type { Actor } from './room/play.ts';
import { NO_TABLE } from './room/refusals.ts';
import { type RoomState, seatOf } from './room/state.ts';
import { roomView } from './room/views.ts';
import type { Held, Visitor } from './rooms.ts';

export interface Outlet {
  update(update: Update): void;
  dismiss(reason: Refusal): void;
}

/** Keeps one socket up to date with one table. All that a client learns of a game passes here. */
export class Feed implements Visitor, Actor {
  readonly held: Held;
  readonly member: string;
  readonly tokenHash: string;
  readonly #outlet: Outlet;
  #state: RoomState | null = null;
  #connected: ReadonlySet<string> | null = null;
  #seat: Seat | null;
  #position: number | null = null;
  #events: number;
  #notes: number;

  constructor(held: Held, actor: Actor, outlet: Outlet, since: Requests['open']['since']) {
    this.held = held;
    this.member = actor.member;
    this.tokenHash = actor.tokenHash;
    this.#outlet = outlet;
    this.#seat = since?.seat ?? null;
    // A client can be ahead of a store that was restored from a backup. It then starts afresh.
    const within = (count = 0, limit = 0): number => (count <= limit ? count : 0);
    this.#events = within(since?.events, held.room.table?.ledger.eventCount);
    this.#notes = within(since?.notes, held.room.noteCount);
  }

  onPresence(): void {
    this.flush();
  }

  onClosed(): void {
    this.#outlet.dismiss(NO_TABLE.refusal);
  }

  /** Sends whatever this socket has not had yet. */
  flush(): void {
    const { room, connected } = this.held;
    const { state } = room;
    const update: Update = { code: room.code, now: Date.now() };
    if (state !== this.#state || connected !== this.#connected) {
      const known = identify(state, this.tokenHash);
      if (!known.ok) {
        this.#outlet.dismiss(known.refusal);
        return;
      }
      this.#state = state;
      this.#connected = connected;
      this.#sit(seatOf(state, this.member));
      update.room = roomView(state, connected, this.member);
    }
    if (this.#notes < room.noteCount) {
      update.notes = room.notes.filter(({ n }) => n >= this.#notes);
      this.#notes = room.noteCount;
    }
    const ledger = room.table?.ledger;
    if (ledger && ledger.position !== this.#position) {
      const seat = this.#seat;
      const since = this.#events;
      const { position, status, view, ready, turns, activeSince, events } = ledger.snapshot(
        seat,
        since,
      );
      // Named one by one: on this path a spread costs more than making the snapshot.
      update.game = { seat, since, position, status, view, ready, turns, activeSince, events };
      this.#position = ledger.position;
      this.#events = ledger.eventCount;
    }
    if (update.room || update.notes || update.game) this.#outlet.update(update);
  }

  /** From another seat the whole history looks different, so it is sent again. */
  #sit(seat: Seat | null): void {
    if (seat === this.#seat) return;
    this.#seat = seat;
    this.#position = null;
    this.#events = 0;
  }
}
