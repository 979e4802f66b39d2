import type { GameUpdate, Note, RoomView, Update } from '../../protocol/replies.ts';
import type { Requests } from '../../protocol/requests.ts';

/** All that this tab has been told of its table. */
export interface Held {
  readonly room: RoomView | null;
  readonly notes: readonly Note[];
  /** With every event from the start of the game. */
  readonly game: GameUpdate | null;
}

export const NOTHING_HELD: Held = { room: null, notes: [], game: null };

function addNotes(held: readonly Note[], fresh: readonly Note[] = []): readonly Note[] {
  const [first] = fresh;
  return first ? [...held.filter(({ n }) => n < first.n), ...fresh] : held;
}

function addEvents(held: GameUpdate | null, fresh: GameUpdate): GameUpdate | null {
  const kept = held?.events.slice(0, fresh.since) ?? [];
  // It follows on from a history that has been dropped, and is being asked for again.
  if (kept.length < fresh.since) return held;
  return { ...fresh, events: [...kept, ...fresh.events] };
}

/** A part that the update leaves out stays the same object, so that nothing redraws for it. */
export function takeIn(held: Held, { room, notes, game }: Update): Held {
  return {
    room: room ?? held.room,
    notes: addNotes(held.notes, notes),
    game: game ? addEvents(held.game, game) : held.game,
  };
}

/** Where to catch up from. The last event is asked for again, so that `isUndone` can check it. */
export function sinceOf({ game, notes }: Held): NonNullable<Requests['open']['since']> {
  return {
    seat: game?.seat ?? null,
    events: game?.events.at(-1)?.n ?? 0,
    notes: (notes.at(-1)?.n ?? -1) + 1,
  };
}

/** Whether the server lacks a part of the game held here, as it does after restoring a backup. */
export function isUndone(held: Held, { room, game }: Update): boolean {
  const last = held.game?.events.at(-1);
  if (!last) return false;
  if (room && !room.started) return true;
  if (!game || game.since > last.n) return false;
  return game.events[last.n - game.since]?.at !== last.at;
}
