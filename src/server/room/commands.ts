import type { Result } from '../../core/result.ts';
import type { commandSchemas, Requests } from '../../protocol/requests.ts';
import { addBot, configure, order, removeSeat, start } from './lobby.ts';
import { chat, leave, makeHost, reissue, remove, rename } from './people.ts';
import { NOT_HOST } from './refusals.ts';
import { handToBot, seat, takeBack } from './seats.ts';
import type { Change, Member, RoomState } from './state.ts';

export type CommandName = keyof typeof commandSchemas;

type Command<Name extends CommandName> = (
  state: RoomState,
  request: Requests[Name],
  actor: Member,
) => Result<Change>;

function hostOnly<Name extends CommandName>(command: Command<Name>): Command<Name> {
  return (state, request, actor) =>
    actor.id === state.host ? command(state, request, actor) : NOT_HOST;
}

const COMMANDS: { readonly [Name in CommandName]: Command<Name> } = {
  configure: hostOnly<'configure'>(configure),
  'add-bot': hostOnly<'add-bot'>(addBot),
  'remove-seat': removeSeat,
  order: hostOnly<'order'>(order),
  start: hostOnly<'start'>(start),
  seat,
  'hand-to-bot': handToBot,
  'take-back': takeBack,
  rename,
  remove: hostOnly<'remove'>(remove),
  leave,
  'make-host': hostOnly<'make-host'>(makeHost),
  reissue: hostOnly<'reissue'>(reissue),
  chat,
};

/** What a command would change, or why it may not. It stores nothing. */
export function decide<Name extends CommandName>(
  state: RoomState,
  name: Name,
  request: Requests[Name],
  actor: Member,
): Result<Change> {
  return COMMANDS[name](state, request, actor);
}
