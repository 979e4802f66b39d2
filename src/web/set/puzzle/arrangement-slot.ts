import * as v from 'valibot';
import { cardsSchema } from '../../../set/schemas.ts';
import * as saves from '../../../words/compiled/text/set/saves.ts';
import { createSlot } from '../../storage/slot.ts';

const schema = v.array(v.object({ id: v.string(), cards: cardsSchema }));

/** How the player has shuffled their latest puzzles. It is theirs alone, and no part of a game. */
export const arrangements = createSlot<v.InferOutput<typeof schema>>({
  name: 'set-arrangements',
  unreadable: saves.arrangements,
  schema,
  initial: [],
});
