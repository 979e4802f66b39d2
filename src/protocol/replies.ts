import * as v from 'valibot';
import type { GameTypes, Seat } from '../core/game.ts';
import { BOT_LEVELS } from '../core/manifest.ts';
import type { Refusal, Result } from '../core/result.ts';
import type { Snapshot } from '../table/ledger.ts';
import { GAME_IDS } from './games.ts';
import type { Patch } from './patch.ts';
import type { RequestName } from './requests.ts';

const game = v.picklist(GAME_IDS);
const phase = v.picklist(['lobby', 'playing', 'break', 'over']);
const text = v.string();
const count = v.number();
/** Beside an English sentence, so that a client can word it anew. An older server gives neither. */
const phraseSource = { key: v.optional(text), params: v.optional(v.record(text, v.unknown())) };

const seatSchema = v.object({
  id: text,
  name: text,
  /** Its owner. `null` for a bot's own seat, which the host can give to someone watching. */
  member: v.nullable(text),
  /** The bot now playing it, with or without an owner. */
  bot: v.nullable(v.picklist(BOT_LEVELS)),
  /** True for a seat that was added as a bot, whose name says so. */
  namedBot: v.optional(v.boolean()),
});

const roomSchema = v.object({
  game,
  /** With `seats` as it would be if the game started now. */
  config: v.record(text, v.unknown()),
  paceMs: count,
  turnSeconds: v.nullable(count),
  started: v.boolean(),
  /** In the lobby, why the game cannot start as things stand. */
  obstacle: v.nullable(v.object({ code: text, message: text, ...phraseSource })),
  maxSeats: count,
  /** In playing order: a game's seat number is an index into this. */
  seats: v.array(seatSchema),
  /** Players and watchers. */
  members: v.array(v.object({ id: text, name: text, connected: v.boolean() })),
  host: v.nullable(text),
  you: v.object({ member: text, seat: v.nullable(count) }),
  /** The code of the next table, which the same token opens. */
  rematch: v.nullable(text),
});

const noteSchema = v.object({
  n: count,
  at: count,
  type: v.picklist(['chat', 'joined', 'left', 'renamed', 'seat', 'host', 'reissued', 'table']),
  /** Who said it, or whom it is about. */
  member: v.nullable(text),
  name: v.nullable(text),
  /** What was said or, for every type but `chat`, a whole sentence. */
  text,
  ...phraseSource,
});

export const updateSchema = v.object({
  code: text,
  now: count,
  room: v.optional(roomSchema),
  notes: v.optional(v.array(noteSchema)),
  game: v.optional(v.looseObject({ position: count, since: count, seat: v.nullable(count) })),
});

export const previewSchema = v.object({
  code: text,
  game,
  phase,
  host: v.nullable(text),
  players: v.array(text),
  /** Whether someone joining now would get a seat. */
  seatFree: v.boolean(),
});

export const summarySchema = v.object({
  code: text,
  game,
  phase,
  players: v.array(text),
  seat: v.nullable(count),
  /** The seats that the game is waiting for: to move or, in a break, to be ready. */
  waitingFor: v.array(count),
  yourTurn: v.boolean(),
  winners: v.array(count),
  rematch: v.nullable(text),
  updatedAt: count,
});

export const infoSchema = v.object({
  app: v.literal('parlour'),
  protocol: count,
  now: count,
  keepDays: count,
  reach: v.object({ publicUrl: v.nullable(text), networkUrl: v.nullable(text) }),
});

export type SeatView = v.InferOutput<typeof seatSchema>;
export type RoomView = v.InferOutput<typeof roomSchema>;
export type Note = v.InferOutput<typeof noteSchema>;
export type Preview = v.InferOutput<typeof previewSchema>;
export type Summary = v.InferOutput<typeof summarySchema>;
export type Info = v.InferOutput<typeof infoSchema>;
export type Reach = Info['reach'];

/** Keep the first `since` events that you hold, and put `events` after them. */
export interface GameUpdate<T extends GameTypes = GameTypes> extends Snapshot<T> {
  readonly seat: Seat | null;
  readonly since: number;
}

/** Whatever has changed for one socket. The first after a way in has every part that exists. */
export type Update<T extends GameTypes = GameTypes> = Omit<
  v.InferOutput<typeof updateSchema>,
  'game'
> & { game?: GameUpdate<T> };

/** An update as it travels: it has either `view`, or a `patch` to the last view on this socket. */
export type SentUpdate<T extends GameTypes = GameTypes> = Omit<Update<T>, 'game'> & {
  game?: Omit<GameUpdate<T>, 'view'> & { readonly view?: T['view']; readonly patch?: Patch };
};

interface Values {
  create: { code: string };
  peek: Preview;
  join: { code: string };
  open: { code: string };
  rematch: { code: string };
  time: { now: number };
  act: { position: number };
  ready: { position: number };
  proceed: { position: number };
  'wrap-up': { position: number };
}

/** The acknowledgement of a request. It comes after the update that the request caused. */
export type Reply<Name extends RequestName> = Result<
  Name extends keyof Values ? Values[Name] : null
>;

export interface ServerMessages {
  /** Once `viewKeeper` has made its view whole. */
  update(update: Update): void;
  /** The socket is no longer at its table: `removed`, `left`, `replaced` or `no-table`. */
  dismissed(reason: Refusal): void;
}
