import { ok, type Result, refuse } from '../../core/result.ts';
import type { Requests } from '../../protocol/requests.ts';
import { withNewChair } from './lobby.ts';
import { NO_MEMBER, NO_SEAT, NOT_HOST, NOT_SEATED, NOT_STARTED } from './refusals.ts';
import {
  type Change,
  type Member,
  memberOf,
  nameOf,
  note,
  type RoomState,
  seatOf,
  withChair,
} from './state.ts';

/** Gives a watcher a bot's seat or, in the lobby, a new one. */
export function seat(state: RoomState, request: Requests['seat'], actor: Member): Result<Change> {
  const member = memberOf(state, request.member);
  const isSittingDown = !state.started && member === actor && request.seat === undefined;
  if (actor.id !== state.host && !isSittingDown) return NOT_HOST;
  if (!member) return NO_MEMBER;
  if (seatOf(state, member.id) !== null)
    return refuse('seated', `${member.name} already has a seat.`);
  if (request.seat === undefined) {
    const seats = withNewChair(state, { member: member.id, bot: null });
    if (!seats.ok) return seats;
    return ok({
      set: { seats: seats.value },
      notes: [note('seat', member, `${member.name} took a seat.`)],
    });
  }
  const chair = state.seats.find(({ id }) => id === request.seat);
  if (!chair) return NO_SEAT;
  const name = nameOf(state, chair);
  if (memberOf(state, chair.member)) return refuse('seat-taken', `That seat belongs to ${name}.`);
  return ok({
    set: { seats: withChair(state, { id: chair.id, member: member.id, bot: null }) },
    notes: [note('seat', member, `${member.name} took over from ${name}.`)],
  });
}

export function handToBot(
  state: RoomState,
  request: Requests['hand-to-bot'],
  actor: Member,
): Result<Change> {
  const chair = state.seats.find(({ id }) => id === request.seat);
  if (!chair) return NO_SEAT;
  if (actor.id !== state.host && actor.id !== chair.member) return NOT_HOST;
  const set = { seats: withChair(state, { ...chair, bot: request.level }) };
  const owner = memberOf(state, chair.member);
  if (!owner || chair.bot) return ok({ set });
  if (!state.started) return NOT_STARTED;
  const text = `${actor.name} asked a bot to play for ${owner === actor ? 'them' : owner.name}.`;
  return ok({ set, notes: [note('seat', owner, text)] });
}

export function takeBack(
  state: RoomState,
  _request: Requests['take-back'],
  actor: Member,
): Result<Change> {
  const chair = state.seats.find(({ member }) => member === actor.id);
  if (!chair) return NOT_SEATED;
  if (!chair.bot) return ok({});
  return ok({
    set: { seats: withChair(state, { ...chair, bot: null }) },
    notes: [note('seat', actor, `${actor.name} is playing again.`)],
  });
}
