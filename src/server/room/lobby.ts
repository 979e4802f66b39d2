import { ok, type Result, refuse } from '../../core/result.ts';
import type { Requests } from '../../protocol/requests.ts';
import { type Config, checkConfig, GAMES } from '../games.ts';
import { NO_SEAT, NOT_HOST, STARTED } from './refusals.ts';
import {
  type Chair,
  type Change,
  type Member,
  memberOf,
  nameOf,
  newId,
  note,
  present,
  type RoomState,
  type Setup,
} from './state.ts';

const DEFAULT_PACE_MS = 1200;

export function configOf({ config, seats }: Setup): Config & { seats: number } {
  return { ...config, seats: seats.length };
}

/** Whether the game could start as things stand. */
export function checkStart(state: RoomState): Result<unknown> {
  return state.seats.length === 0
    ? refuse('no-seat', 'Nobody has a seat yet.')
    : GAMES[state.game].game.start(configOf(state));
}

export function withNewChair(state: RoomState, chair: Omit<Chair, 'id'>): Result<Chair[]> {
  const { max } = GAMES[state.game].game.seats;
  if (state.started) return STARTED;
  if (state.seats.length >= max) return refuse('seats-full', `This game has at most ${max} seats.`);
  return ok([...state.seats, { id: newId(), ...chair }]);
}

export function configure(
  state: RoomState,
  request: Omit<Requests['configure'], 'id'>,
): Result<Change> {
  const { paceMs = state.paceMs, turnSeconds = state.turnSeconds } = request;
  if (turnSeconds !== null && !GAMES[state.game].hasTurns) {
    return refuse('bad-setting', 'This game has no turns to time.');
  }
  if (state.started && request.config) return STARTED;
  if (state.started && (turnSeconds ?? Infinity) < (state.turnSeconds ?? Infinity)) {
    return refuse(
      'started',
      'Once the game has started, the turn timer can only be made longer or turned off.',
    );
  }
  const config = checkConfig(state.game, request.config ?? state.config);
  return config.ok ? ok({ set: { config: config.value, paceMs, turnSeconds } }) : config;
}

/** A new table, with its maker as host in the first seat. */
export function firstState(host: Member, request: Requests['create']): Result<RoomState> {
  const state: RoomState = {
    game: request.game,
    config: GAMES[request.game].defaults,
    paceMs: DEFAULT_PACE_MS,
    turnSeconds: null,
    started: false,
    seats: [{ id: newId(), member: host.id, bot: null }],
    host: host.id,
    owner: host.id,
    rematch: null,
    members: [host],
  };
  const configured = configure(state, request);
  return configured.ok ? ok({ ...state, ...configured.value.set }) : configured;
}

/** The next table's lobby: the same people and bots, each person playing their own seat again. */
export function rematchState(state: RoomState): RoomState {
  const seats = state.seats
    .filter((chair) => chair.member === null || memberOf(state, chair.member))
    .map((chair) => (chair.member === null ? chair : { ...chair, bot: null }));
  return { ...state, started: false, rematch: null, seats, members: present(state) };
}

export function addBot(state: RoomState, { level }: Requests['add-bot']): Result<Change> {
  const names = [
    ...state.seats.map((chair) => nameOf(state, chair)),
    ...present(state).map(({ name }) => name),
  ];
  let number = 1;
  while (names.includes(`Bot ${number}`)) number++;
  const seats = withNewChair(state, { member: null, bot: level, name: `Bot ${number}` });
  return seats.ok ? ok({ set: { seats: seats.value } }) : seats;
}

export function removeSeat(
  state: RoomState,
  request: Requests['remove-seat'],
  actor: Member,
): Result<Change> {
  const chair = state.seats.find(({ id }) => id === request.seat);
  if (state.started) return STARTED;
  if (!chair) return NO_SEAT;
  if (actor.id !== state.host && actor.id !== chair.member) return NOT_HOST;
  const owner = memberOf(state, chair.member);
  return ok({
    set: { seats: state.seats.filter((other) => other !== chair) },
    notes: owner ? [note('seat', owner, `${owner.name} is watching.`)] : [],
  });
}

export function order(state: RoomState, request: Requests['order']): Result<Change> {
  if (state.started) return STARTED;
  const seats = [...new Set(request.seats)].flatMap((id) =>
    state.seats.filter((chair) => chair.id === id),
  );
  return seats.length === state.seats.length && seats.length === request.seats.length
    ? ok({ set: { seats } })
    : refuse('no-seat', 'The seats have changed. Put them in order again.');
}

export function start(state: RoomState): Result<Change> {
  if (state.started) return STARTED;
  const checked = checkStart(state);
  return checked.ok
    ? ok({ set: { started: true }, notes: [note('table', undefined, 'The game has started.')] })
    : checked;
}
