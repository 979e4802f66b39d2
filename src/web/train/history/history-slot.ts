import * as v from 'valibot';
import type { Seat } from '../../../core/game.ts';
import { wholeNumber } from '../../../core/schema.ts';
import { seatSchema } from '../../../train/schemas.ts';
import * as saves from '../../../words/compiled/text/train/saves.ts';
import { createListSlot } from '../../storage/list-slot.ts';

const summarySchema = v.object({
  id: v.string(),
  /** Milliseconds since 1970. */
  finishedAt: wholeNumber(0, 8.64e15),
  set: v.number(),
  rounds: wholeNumber(1),
  players: v.pipe(
    v.array(
      v.object({
        name: v.string(),
        bot: v.nullable(v.string()),
        total: v.number(),
        /** In how many rounds they scored nothing. */
        zeros: v.number(),
        won: v.boolean(),
      }),
    ),
    v.minLength(2),
  ),
  /** The seats that were played on this device. */
  mine: v.array(seatSchema),
});

export type GameSummary = v.InferOutput<typeof summarySchema>;

/** The seat of "you", unless several people shared the device. */
export function onlySeat({ mine, players }: GameSummary): Seat | null {
  const [seat = null] = mine;
  return mine.length === 1 && seat !== null && seat < players.length ? seat : null;
}

/** Each game once, the latest first. Of two with one id, the earlier in the list is kept. */
export function latestFirst<Game extends Pick<GameSummary, 'id' | 'finishedAt'>>(
  games: readonly Game[],
): Game[] {
  const byId = new Map(games.toReversed().map((game) => [game.id, game]));
  return [...byId.values()].sort((one, other) => other.finishedAt - one.finishedAt);
}

/** Every finished game, in a few hundred bytes each. */
export const trainHistory = createListSlot<readonly GameSummary[]>({
  name: 'train-history',
  unreadable: saves.history,
  schema: v.array(summarySchema),
  initial: [],
  merge: (here, imported) => latestFirst([...here, ...imported]),
});
