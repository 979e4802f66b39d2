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

function addEvents(held: GameUpdate | null, fresh: GameUpdate): GameUpdate {
  return { ...fresh, events: [...(held?.events.slice(0, fresh.since) ?? []), ...fresh.events] };
}

/** A part that the update leaves out stays the same object, so that nothing redraws for it. */
export function takeIn(held: Held, { room, notes, game }: Update): Held {
  return {
    room: room ?? held.room,
    notes: addNotes(held.notes, notes),
    game: game ? addEvents(held.game, game) : held.game,
  };
}

/** The numbers of the next event and the next note, for catching up. */
export function sinceOf({ game, notes }: Held): NonNullable<Requests['open']['since']> {
  return {
    seat: game?.seat ?? null,
    events: game?.events.length ?? 0,
    notes: (notes.at(-1)?.n ?? -1) + 1,
  };
}
