import * as v from 'valibot';
import { secureRandom, shuffled } from '../../../core/random.ts';
import type { Card } from '../../../set/card.ts';
import { cardsSchema } from '../../../set/checks.ts';
import { rising } from '../../../set/sets.ts';
import * as saves from '../../../words/compiled/text/set/saves.ts';
import { createSlot } from '../../storage/slot.ts';

const schema = v.array(v.object({ id: v.string(), cards: cardsSchema }));

/** How the player has shuffled their latest puzzles. It is theirs alone, and no part of a game. */
const arrangements = createSlot<v.InferOutput<typeof schema>>({
  name: 'set-arrangements',
  unreadable: saves.arrangements,
  schema,
  initial: [],
});

const GAMES_KEPT = 12;

export function arranged(id: string, dealt: readonly Card[]): readonly Card[] {
  const saved = arrangements.value.find((each) => each.id === id)?.cards;
  return saved && rising(saved).join() === rising(dealt).join() ? saved : dealt;
}

export function rearrange(id: string, before: readonly Card[]): void {
  const cards = shuffled(before, secureRandom());
  arrangements.update((all) =>
    [...all.filter((each) => each.id !== id), { id, cards }].slice(-GAMES_KEPT),
  );
}
