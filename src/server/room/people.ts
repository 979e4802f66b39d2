import { ok, type Result, refuse } from '../../core/result.ts';
import { LIMITS } from '../../protocol/constants.ts';
import type { Requests } from '../../protocol/requests.ts';
import { readChat, readName } from '../../protocol/typed.ts';
import { withNewChair } from './lobby.ts';
import { DISMISSED, NO_MEMBER, NOT_MEMBER } from './refusals.ts';
import {
  type Change,
  hashOf,
  type Member,
  memberOf,
  newId,
  note,
  present,
  type RoomState,
  seatOf,
} from './state.ts';

const MOST_EVER_JOINED = 500;
const REPLACED_TOKENS_KEPT = 5;

/** Whose token this is, or why it no longer works. */
export function identify(state: RoomState, tokenHash: string): Result<Member> {
  const member = state.members.find((each) => each.tokenHash === tokenHash);
  if (member) return member.gone ? DISMISSED[member.gone] : ok(member);
  const wasReplaced = state.members.some(({ replaced }) => replaced?.includes(tokenHash));
  return wasReplaced ? DISMISSED.replaced : NOT_MEMBER;
}

function freeName(state: RoomState, typed: string, self?: Member): Result<string> {
  const name = readName(typed);
  if (!name.ok) return name;
  const plain = (text = ''): string => text.normalize('NFKC').toLowerCase();
  const others = [...present(state).filter((member) => member !== self), ...state.seats];
  if (!others.some((other) => plain(other.name) === plain(name.value))) return name;
  const advice = 'Add an initial or, if that is you, ask the host for a new link to your seat.';
  return refuse('name-taken', `Someone here is already called ${name.value}. ${advice}`);
}

export function hostChange(host: Member): Change {
  return { set: { host: host.id }, notes: [note('host', host, `${host.name} is now the host.`)] };
}

export function join(state: RoomState, request: Requests['join']): Result<Change> {
  const tokenHash = hashOf(request.token);
  const known = identify(state, tokenHash);
  if (known.ok) return ok({});
  if (known !== NOT_MEMBER && known !== DISMISSED.left) return known;
  const returning = state.members.find((member) => member.tokenHash === tokenHash);
  if (
    present(state).length >= LIMITS.people ||
    (!returning && state.members.length >= MOST_EVER_JOINED)
  ) {
    return refuse('table-full', 'This table has no room for anyone else.');
  }
  const name = freeName(state, request.name);
  if (!name.ok) return name;
  const member = { id: newId(), ...returning, name: name.value, tokenHash, gone: undefined };
  const added = withNewChair(state, { member: member.id, bot: null });
  const seats =
    added.ok && !request.watch
      ? added.value
      : state.seats.map((chair) => (chair.member === member.id ? { ...chair, bot: null } : chair));
  const isSeated = seats.some((chair) => chair.member === member.id);
  return ok({
    members: [member],
    set: {
      ...(isSeated && { seats }),
      ...(state.host === null && { host: member.id, owner: member.id }),
    },
    notes: [note('joined', member, `${member.name} ${isSeated ? 'joined' : 'is watching'}.`)],
  });
}

/** Who may become host, best first: players in seat order, and watchers only if none are left. */
export function heirs(state: RoomState): Member[] {
  const players = state.seats.flatMap((chair) => memberOf(state, chair.member) ?? []);
  return players.length > 0 ? players : present(state);
}

function depart(state: RoomState, member: Member, gone: Member['gone'], text: string): Change {
  const seats = state.started
    ? state.seats.map((chair) =>
        chair.member === member.id ? { ...chair, bot: chair.bot ?? 'medium' } : chair,
      )
    : state.seats.filter((chair) => chair.member !== member.id);
  const rest = { ...state, members: state.members.filter((other) => other !== member) };
  const host = memberOf(rest, state.host) ?? memberOf(rest, state.owner) ?? heirs(rest)[0];
  const owner = memberOf(rest, state.owner) ?? host;
  const succession = host && host.id !== state.host ? hostChange(host).notes : undefined;
  return {
    members: [{ ...member, gone }],
    set: { seats, host: host?.id ?? null, owner: owner?.id ?? null },
    notes: [note('left', member, text), ...(succession ?? [])],
  };
}

export function leave(
  state: RoomState,
  _request: Requests['leave'],
  actor: Member,
): Result<Change> {
  const leavesSeat = state.started && seatOf(state, actor.id) !== null;
  return ok(
    depart(
      state,
      actor,
      'left',
      `${actor.name} left${leavesSeat ? ', and a bot has their seat' : ''}.`,
    ),
  );
}

export function remove(
  state: RoomState,
  request: Requests['remove'],
  actor: Member,
): Result<Change> {
  const member = memberOf(state, request.member);
  if (!member) return NO_MEMBER;
  if (state.started && seatOf(state, member.id) !== null) {
    return refuse('seated', `${member.name} is in this game. You can ask a bot to play for them.`);
  }
  return ok(depart(state, member, 'removed', `${actor.name} removed ${member.name}.`));
}

export function rename(
  state: RoomState,
  request: Requests['rename'],
  actor: Member,
): Result<Change> {
  const name = freeName(state, request.name, actor);
  if (!name.ok) return name;
  if (name.value === actor.name) return ok({});
  const member = { ...actor, name: name.value };
  return ok({
    members: [member],
    notes: [note('renamed', member, `${actor.name} is now called ${member.name}.`)],
  });
}

/** A stand-in can pass the role on, but it still goes back to its owner. */
export function makeHost(
  state: RoomState,
  request: Requests['make-host'],
  actor: Member,
): Result<Change> {
  const member = memberOf(state, request.member);
  if (!member) return NO_MEMBER;
  const owner = state.owner === actor.id ? member.id : state.owner;
  return ok({ ...hostChange(member), set: { host: member.id, owner } });
}

export function reissue(
  state: RoomState,
  request: Requests['reissue'],
  actor: Member,
): Result<Change> {
  const member = memberOf(state, request.member);
  if (!member) return NO_MEMBER;
  if (member === actor) return refuse('own-link', 'You have your own link already.');
  const tokenHash = hashOf(request.token);
  if (identify(state, tokenHash) !== NOT_MEMBER)
    return refuse('token-taken', 'That token has been used before.');
  const replaced = [...(member.replaced ?? []), member.tokenHash].slice(-REPLACED_TOKENS_KEPT);
  return ok({
    members: [{ ...member, tokenHash, replaced }],
    notes: [note('reissued', member, `${actor.name} made a new link for ${member.name}.`)],
  });
}

export function chat(_state: RoomState, request: Requests['chat'], actor: Member): Result<Change> {
  const text = readChat(request.text);
  return text.ok ? ok({ notes: [note('chat', actor, text.value)] }) : text;
}
