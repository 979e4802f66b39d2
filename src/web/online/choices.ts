import { BOT_LEVELS, type BotLevel } from '../../core/manifest.ts';
import type { RoomView, SeatView } from '../../protocol/replies.ts';
import type { Reply } from '../play/link.ts';
import { hasFreeSeat, isHost, type Member, ownerOf, spareSeats, watchersOf } from './room.ts';
import type { Send } from './session.ts';

/** A row of the list: a player has both parts, a bot only a seat, and a watcher none. */
export interface Person {
  readonly key: string;
  readonly name: string;
  readonly seat: SeatView | undefined;
  readonly member: Member | undefined;
}

/** The things that need a sheet of their own. */
export type Errand = 'nudge' | 'reissue' | 'move' | 'rename' | 'leave' | 'remove';

interface Deed {
  readonly label: string;
  readonly run: (send: Send) => Reply;
}

export type Choice = Deed | { readonly label: string; readonly errand: Errand };

/** The bot that minds a person's seat. */
const STAND_IN: BotLevel = 'medium';

export function seatedAt(room: RoomView): Person[] {
  return room.seats.map((seat) => ({
    key: seat.id,
    name: seat.name,
    seat,
    member: ownerOf(room, seat),
  }));
}

export function watchingAt(room: RoomView): Person[] {
  return watchersOf(room).map((member) => ({
    key: member.id,
    name: member.name,
    seat: undefined,
    member,
  }));
}

function moves(room: RoomView, seat: SeatView): Choice[] {
  const from = room.seats.indexOf(seat);
  const others = room.seats.map(({ id }) => id).filter((id) => id !== seat.id);
  return [
    { label: 'Move up', to: from - 1 },
    { label: 'Move down', to: from + 1 },
  ]
    .filter(({ to }) => to >= 0 && to < room.seats.length)
    .map(({ label, to }) => ({
      label,
      run: (send) =>
        send('order', { seats: [...others.slice(0, to), seat.id, ...others.slice(to)] }),
    }));
}

function forBot(room: RoomView, seat: SeatView): Choice[] {
  const levels = BOT_LEVELS.filter((level) => level !== seat.bot).map(
    (level): Choice => ({
      label: `Make it ${level}`,
      run: (send) => send('hand-to-bot', { seat: seat.id, level }),
    }),
  );
  return room.started
    ? levels
    : [...levels, { label: 'Remove', run: (send) => send('remove-seat', { seat: seat.id }) }];
}

/** The ways in which this viewer can seat a watcher. */
export function seatsFor(room: RoomView, { id: member }: Member): Deed[] {
  const isYou = member === room.you.member;
  if (hasFreeSeat(room)) {
    const label = isYou ? 'Take a seat' : 'Give a seat';
    return [{ label, run: (send) => send('seat', { member }) }];
  }
  const spare = isHost(room) ? spareSeats(room) : [];
  return spare.map((seat) => ({
    label: `${isYou ? 'Take' : 'Give'} ${seat.name}'s seat`,
    run: (send) => send('seat', { member, seat: seat.id }),
  }));
}

function standIn({ id: seat }: SeatView, label: string): Choice {
  return { label, run: (send) => send('hand-to-bot', { seat, level: STAND_IN }) };
}

function ownSeat(room: RoomView, seat: SeatView): Choice {
  if (seat.bot) return { label: 'Take my seat back', run: (send) => send('take-back', {}) };
  return room.started
    ? standIn(seat, 'Let a bot play for me')
    : { label: 'Just watch', run: (send) => send('remove-seat', { seat: seat.id }) };
}

function forYourself(room: RoomView, member: Member, seat: SeatView | undefined): Choice[] {
  return [
    ...(seat ? [ownSeat(room, seat)] : seatsFor(room, member)),
    { label: 'Move to another device', errand: 'move' },
    { label: 'Change my name', errand: 'rename' },
    { label: 'Leave the table', errand: 'leave' },
  ];
}

function forGuest(room: RoomView, member: Member, seat: SeatView | undefined): Choice[] {
  const choices: Choice[] = seat ? [] : seatsFor(room, member);
  if (seat && room.started && !seat.bot) choices.push(standIn(seat, 'Let a bot play for now'));
  choices.push(
    { label: 'Make a new link', errand: 'reissue' },
    { label: 'Make host', run: (send) => send('make-host', { member: member.id }) },
  );
  if (!room.started || !seat) choices.push({ label: 'Remove', errand: 'remove' });
  return choices;
}

/** What this viewer is offered for one row. The server has the last word on each. */
export function choicesFor(room: RoomView, { seat, member }: Person): Choice[] {
  const order = isHost(room) && seat && !room.started ? moves(room, seat) : [];
  if (!member) return isHost(room) && seat ? [...order, ...forBot(room, seat)] : [];
  if (member.id === room.you.member) return [...order, ...forYourself(room, member, seat)];
  const mayBeAwaited = !member.connected || (room.started && seat);
  const nudge: Choice[] = mayBeAwaited ? [{ label: 'Nudge', errand: 'nudge' }] : [];
  return [...nudge, ...order, ...(isHost(room) ? forGuest(room, member, seat) : [])];
}
