import type { Seat } from '../../core/game.ts';
import type { Preview, RoomView, Summary } from '../../protocol/replies.ts';
import { GAMES } from '../games.ts';
import { checkStart, configOf, withNewChair } from './lobby.ts';
import type { Room } from './room.ts';
import { memberOf, nameOf, present, type RoomState, seatOf } from './state.ts';

/** Built field by field, so that nothing new in the state can reach a client by accident. */
export function roomView(
  state: RoomState,
  connected: ReadonlySet<string>,
  member: string,
): RoomView {
  const startable = state.started ? null : checkStart(state);
  return {
    game: state.game,
    config: configOf(state),
    paceMs: state.paceMs,
    turnSeconds: state.turnSeconds,
    started: state.started,
    obstacle: startable && !startable.ok ? startable.refusal : null,
    maxSeats: GAMES[state.game].game.seats.max,
    seats: state.seats.map((chair) => ({
      id: chair.id,
      name: nameOf(state, chair),
      member: memberOf(state, chair.member)?.id ?? null,
      bot: chair.bot,
    })),
    members: present(state).map(({ id, name }) => ({ id, name, connected: connected.has(id) })),
    host: state.host,
    you: { member, seat: seatOf(state, member) },
    rematch: state.rematch,
  };
}

function outline({
  code,
  state,
  table,
}: Room): Pick<Summary, 'code' | 'game' | 'phase' | 'players'> {
  const phase = table?.ledger.status.phase ?? 'lobby';
  const players = state.seats.map((chair) => nameOf(state, chair));
  return { code, game: state.game, phase: phase === 'dealing' ? 'playing' : phase, players };
}

export function previewOf(room: Room): Preview {
  const { state } = room;
  const seatFree = withNewChair(state, { member: null, bot: null }).ok;
  return { ...outline(room), host: memberOf(state, state.host)?.name ?? null, seatFree };
}

/** A table's summary for everyone at it. `places` is keyed by the hash of each one's token. */
export interface Digest {
  readonly common: Omit<Summary, 'seat' | 'yourTurn'>;
  readonly places: Readonly<Record<string, Pick<Summary, 'seat' | 'yourTurn'>>>;
}

function waitingFor({ state, table }: Room): Seat[] {
  if (table?.ledger.status.phase === 'playing') return [...table.ledger.status.active];
  if (table?.ledger.status.phase !== 'break') return [];
  return state.seats.flatMap(({ bot }, seat) =>
    bot || table.ledger.ready.includes(seat) ? [] : [seat],
  );
}

export function digestOf(room: Room): Digest {
  const { state } = room;
  const status = room.table?.ledger.status;
  const awaited = waitingFor(room);
  const places = present(state).map(({ id, tokenHash }) => {
    const seat = seatOf(state, id);
    const yourTurn = seat !== null && awaited.includes(seat) && !state.seats[seat]?.bot;
    return [tokenHash, { seat, yourTurn }] as const;
  });
  return {
    common: {
      ...outline(room),
      waitingFor: awaited,
      winners: status?.phase === 'over' ? [...status.winners] : [],
      rematch: state.rematch,
      updatedAt: room.journal.lastAt,
    },
    places: Object.fromEntries(places),
  };
}

export function summaryFor({ common, places }: Digest, tokenHash: string): Summary | null {
  const place = places[tokenHash];
  return place ? { ...common, ...place } : null;
}
