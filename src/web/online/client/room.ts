import type { Seat } from '../../../core/game.ts';
import { range } from '../../../core/list.ts';
import type { Manifest } from '../../../core/manifest.ts';
import type { GameUpdate, RoomView, SeatView } from '../../../protocol/replies.ts';
import type { Player } from '../../play/link.ts';

export type Member = RoomView['members'][number];

export function isHost(room: RoomView): boolean {
  return room.host === room.you.member;
}

export function hostName(room: RoomView): string | undefined {
  return room.members.find(({ id }) => id === room.host)?.name;
}

export function ownerOf(room: RoomView, seat: SeatView): Member | undefined {
  return room.members.find(({ id }) => id === seat.member);
}

export function yourSeat(room: RoomView): SeatView | undefined {
  return room.you.seat === null ? undefined : room.seats[room.you.seat];
}

export function playersOf(room: RoomView, levels: Manifest['levels']): Player[] {
  return room.seats.map((seat) => ({
    name: seat.name,
    bot: seat.bot && levels[seat.bot],
    namedBot: seat.namedBot,
    away: !seat.bot && !ownerOf(room, seat)?.connected,
  }));
}

export function watchersOf(room: RoomView): Member[] {
  return room.members.filter(({ id }) => !room.seats.some(({ member }) => member === id));
}

export function hasFreeSeat(room: RoomView): boolean {
  return !room.started && room.seats.length < room.maxSeats;
}

/** The bots' seats that nobody can come back to. */
export function spareSeats(room: RoomView): SeatView[] {
  return room.seats.filter(({ member }) => member === null);
}

/** The people, bots aside, whom the game is waiting for: to move or, in a break, to be ready. */
export function awaitedSeats(room: RoomView, { status, ready }: GameUpdate): Seat[] {
  const isAwaited = (seat: Seat): boolean =>
    status.phase === 'playing'
      ? status.active.includes(seat)
      : status.phase === 'break' && !ready.includes(seat);
  return range(room.seats.length).filter((seat) => isAwaited(seat) && !room.seats[seat]?.bot);
}
