import { secureRandom, shuffled } from '../../../core/random.ts';
import type { Card } from '../../../set/card.ts';
import { rising } from '../../../set/sets.ts';
import { arrangements } from './arrangement-slot.ts';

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
