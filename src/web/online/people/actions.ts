import { BOT_LEVELS, type BotLevel } from '../../../core/manifest.ts';
import type { RoomView, SeatView } from '../../../protocol/replies.ts';
import * as t from '../../../words/compiled/text/online/people.ts';
import type { Reply } from '../../play/link.ts';
import {
  hasFreeSeat,
  isHost,
  type Member,
  ownerOf,
  spareSeats,
  watchersOf,
} from '../client/room.ts';
import type { Send } from '../client/session.ts';

/** A row of the list: a player has both parts, a bot only a seat, and a watcher none. */
export interface Person {
  readonly key: string;
  readonly name: string;
  readonly seat: SeatView | undefined;
  readonly member: Member | undefined;
}

export type DialogName = 'nudge' | 'reissue' | 'moveDevice' | 'rename' | 'leave' | 'remove';

/** One tap sends it. */
interface DirectAction {
  readonly label: string;
  readonly run: (send: Send) => Reply;
}

/** It needs an explanation, an answer or a second thought first. */
interface DialogAction {
  readonly label: string;
  readonly dialog: DialogName;
}

export type PersonAction = DirectAction | DialogAction;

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

function reorderings(room: RoomView, seat: SeatView): PersonAction[] {
  const from = room.seats.indexOf(seat);
  const others = room.seats.map(({ id }) => id).filter((id) => id !== seat.id);
  return [
    { label: t.moveUp, to: from - 1 },
    { label: t.moveDown, to: from + 1 },
  ]
    .filter(({ to }) => to >= 0 && to < room.seats.length)
    .map(({ label, to }) => ({
      label,
      run: (send) =>
        send('order', { seats: [...others.slice(0, to), seat.id, ...others.slice(to)] }),
    }));
}

function forBot(room: RoomView, seat: SeatView): PersonAction[] {
  const levels = BOT_LEVELS.filter((level) => level !== seat.bot).map(
    (level): PersonAction => ({
      label: t.changeLevel({ level }),
      run: (send) => send('hand-to-bot', { seat: seat.id, level }),
    }),
  );
  return room.started
    ? levels
    : [...levels, { label: t.remove, run: (send) => send('remove-seat', { seat: seat.id }) }];
}

/** The ways in which this viewer can seat a watcher. */
export function seatingsFor(room: RoomView, { id: member }: Member): DirectAction[] {
  const isYou = member === room.you.member;
  if (hasFreeSeat(room)) {
    const label = isYou ? t.takeSeat : t.giveSeat;
    return [{ label, run: (send) => send('seat', { member }) }];
  }
  const spare = isHost(room) ? spareSeats(room) : [];
  return spare.map((seat) => ({
    label: t.handOverSeat({ toYou: isYou, name: seat.name }),
    run: (send) => send('seat', { member, seat: seat.id }),
  }));
}

function standIn({ id: seat }: SeatView, label: string): PersonAction {
  return { label, run: (send) => send('hand-to-bot', { seat, level: STAND_IN }) };
}

function ownSeat(room: RoomView, seat: SeatView): PersonAction {
  if (seat.bot) return { label: t.takeSeatBack, run: (send) => send('take-back', {}) };
  return room.started
    ? standIn(seat, t.botForMe)
    : { label: t.justWatch, run: (send) => send('remove-seat', { seat: seat.id }) };
}

function forYourself(room: RoomView, member: Member, seat: SeatView | undefined): PersonAction[] {
  return [
    ...(seat ? [ownSeat(room, seat)] : seatingsFor(room, member)),
    { label: t.moveDevice, dialog: 'moveDevice' },
    { label: t.rename, dialog: 'rename' },
    { label: t.leave, dialog: 'leave' },
  ];
}

function forGuest(room: RoomView, member: Member, seat: SeatView | undefined): PersonAction[] {
  const actions: PersonAction[] = seat ? [] : seatingsFor(room, member);
  if (seat && room.started && !seat.bot) actions.push(standIn(seat, t.botForNow));
  actions.push(
    { label: t.reissue, dialog: 'reissue' },
    { label: t.makeHost, run: (send) => send('make-host', { member: member.id }) },
  );
  if (!room.started || !seat) actions.push({ label: t.remove, dialog: 'remove' });
  return actions;
}

/** What this viewer is offered for one row. The server has the last word on each. */
export function actionsFor(room: RoomView, { seat, member }: Person): PersonAction[] {
  const order = isHost(room) && seat && !room.started ? reorderings(room, seat) : [];
  if (!member) return isHost(room) && seat ? [...order, ...forBot(room, seat)] : [];
  if (member.id === room.you.member) return [...order, ...forYourself(room, member, seat)];
  const mayBeAwaited = !member.connected || (room.started && seat);
  const nudge: PersonAction[] = mayBeAwaited ? [{ label: t.nudge, dialog: 'nudge' }] : [];
  return [...nudge, ...order, ...(isHost(room) ? forGuest(room, member, seat) : [])];
}
