import { createHash } from 'node:crypto';
import type { Seat } from '../../core/game.ts';
import type { BotLevel } from '../../core/manifest.ts';
import { randomText, secureRandom } from '../../core/random.ts';
import type { GameId } from '../../protocol/games.ts';
import type { Note } from '../../protocol/replies.ts';
import type { Config } from '../games.ts';

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly tokenHash: string;
  /** Hashes of tokens that the host replaced, so that whoever still has one can be told. */
  readonly replaced?: readonly string[];
  readonly gone?: 'left' | 'removed' | undefined;
}

/** A seat. One whose member has left is theirs to come back to until the host gives it away. */
export interface Chair {
  readonly id: string;
  readonly member: string | null;
  readonly bot: BotLevel | null;
  /** What it is called while it has no member. */
  readonly name?: string;
}

export interface Setup {
  readonly game: GameId;
  readonly config: Config;
  readonly paceMs: number;
  readonly turnSeconds: number | null;
  readonly started: boolean;
  readonly seats: readonly Chair[];
  /** Who has the role now, and whose it is whenever they are here. */
  readonly host: string | null;
  readonly owner: string | null;
  readonly rematch: string | null;
}

/** Everything about a table but the game on it. */
export interface RoomState extends Setup {
  /** Everyone who ever joined. */
  readonly members: readonly Member[];
}

/** The outcome of a command and not the command, so that later rules cannot alter a replay. */
export interface Change {
  readonly set?: Partial<Setup>;
  /** Added, or put in place of those with the same ids. */
  readonly members?: readonly Member[];
  readonly notes?: readonly Omit<Note, 'n' | 'at'>[];
}

export function applyChange(state: RoomState, { set, members = [] }: Change): RoomState {
  if (!set && members.length === 0) return state;
  const byId = new Map([...state.members, ...members].map((member) => [member.id, member]));
  return { ...state, ...set, members: [...byId.values()] };
}

const random = secureRandom();

export function newId(): string {
  return randomText(8, random);
}

/** A token is 160 random bits, so a fast hash is as good as a slow one. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function present(state: RoomState): Member[] {
  return state.members.filter((member) => !member.gone);
}

export function seatOf(state: RoomState, member: string): Seat | null {
  const seat = state.seats.findIndex((chair) => chair.member === member);
  return seat < 0 ? null : seat;
}

/** The member with this id, unless they have gone. */
export function memberOf(state: RoomState, id: string | null): Member | undefined {
  return state.members.find((member) => member.id === id && !member.gone);
}

export function nameOf(state: RoomState, chair: Chair): string {
  return state.members.find(({ id }) => id === chair.member)?.name ?? chair.name ?? '';
}

export function withChair(state: RoomState, changed: Chair): Chair[] {
  return state.seats.map((chair) => (chair.id === changed.id ? changed : chair));
}

export function note(
  type: Note['type'],
  about: Member | undefined,
  text: string,
): Omit<Note, 'n' | 'at'> {
  return { type, member: about?.id ?? null, name: about?.name ?? null, text };
}
