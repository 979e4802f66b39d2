import type { GameUpdate, Note, RoomView, Update } from '../../../protocol/replies.ts';
import type { Requests } from '../../../protocol/requests.ts';

/** All that this tab has been told of its table. */
export interface TableCopy {
  readonly room: RoomView | null;
  readonly notes: readonly Note[];
  /** With every event from the start of the game. */
  readonly game: GameUpdate | null;
}

export const EMPTY_COPY: TableCopy = { room: null, notes: [], game: null };

function addNotes(known: readonly Note[], fresh: readonly Note[] = []): readonly Note[] {
  const [first] = fresh;
  return first ? [...known.filter(({ n }) => n < first.n), ...fresh] : known;
}

function addEvents(known: GameUpdate | null, fresh: GameUpdate): GameUpdate | null {
  const kept = known?.events.slice(0, fresh.since) ?? [];
  // It follows on from a history that has been dropped, and is being asked for again.
  if (kept.length < fresh.since) return known;
  return { ...fresh, events: [...kept, ...fresh.events] };
}

/** A part that the update leaves out stays the same object, so that nothing redraws for it. */
export function withUpdate(copy: TableCopy, { room, notes, game }: Update): TableCopy {
  return {
    room: room ?? copy.room,
    notes: addNotes(copy.notes, notes),
    game: game ? addEvents(copy.game, game) : copy.game,
  };
}

/** Where to catch up from. The last event is asked for again, so that `isRolledBack` can check it. */
export function sinceOf({ game, notes }: TableCopy): NonNullable<Requests['open']['since']> {
  return {
    seat: game?.seat ?? null,
    events: game?.events.at(-1)?.n ?? 0,
    notes: (notes.at(-1)?.n ?? -1) + 1,
  };
}

/** Whether the server lacks a part of the game held here, as it does after restoring a backup. */
export function isRolledBack(copy: TableCopy, { room, game }: Update): boolean {
  const last = copy.game?.events.at(-1);
  if (!last) return false;
  if (room && !room.started) return true;
  if (!game || game.since > last.n) return false;
  return game.events[last.n - game.since]?.at !== last.at;
}
