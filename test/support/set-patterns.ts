import { type Card, DECK, thirdCard } from '../../src/set/card.ts';
import { spanOf } from '../../src/set/generate/patterns.ts';
import { findSets } from '../../src/set/sets.ts';

/** One of the boards that the deck's symmetries carry into each other, and how many those are. */
export interface Pattern {
  readonly cards: readonly Card[];
  readonly sets: number;
  readonly boards: number;
}

/** For each card, a label that no symmetry changes. It only narrows the search below. */
function labels(cards: readonly Card[]): number[] {
  const completions = DECK.map(() => 0);
  for (const a of cards) for (const b of cards) if (a < b) completions[thirdCard(a, b)]!++;
  return cards.map((a) =>
    cards.reduce((label, b) => label + 7 ** completions[thirdCard(a, b)]!, completions[a]!),
  );
}

/** Writes the board in the coordinates of each frame chosen from it, and keeps the least. */
function patternOf(cards: readonly Card[]): Pattern {
  const label = labels(cards);
  let least = { key: '~', frames: 0, corners: 0 };
  const extend = (frame: Card[]): void => {
    const span = frame.length === 0 ? [] : spanOf(frame);
    const outside = cards.map((card, index) => (span.includes(card) ? -1 : label[index]!));
    const top = Math.max(...outside);
    if (top >= 0) {
      for (const [index, card] of cards.entries()) {
        if (outside[index] === top) extend([...frame, card]);
      }
      return;
    }
    const codes = cards.map((card) => span.indexOf(card)).sort((a, b) => a - b);
    const key = String.fromCharCode(...codes);
    if (key < least.key) least = { key, frames: 0, corners: frame.length };
    if (key === least.key) least.frames++;
  };
  extend([]);
  const placements = [81, 80, 78, 72, 54].slice(0, least.corners).reduce((a, b) => a * b);
  return {
    cards: [...least.key].map((character) => character.charCodeAt(0)),
    sets: findSets(cards).length,
    boards: placements / least.frames,
  };
}

/** Every pattern with at least `fewestSets(cards)` sets, for 1, 2, … 12 cards. */
export function allPatterns(fewestSets: (cards: number) => number): Pattern[] {
  // A board is grown by adding its card that is in fewest sets: at most 3k/n of its k sets.
  const needed = (cards: number): number => {
    if (cards === 12) return fewestSets(12);
    const next = needed(cards + 1);
    return Math.min(fewestSets(cards), next - Math.floor((3 * next) / (cards + 1)));
  };
  const all: Pattern[] = [];
  let level = [patternOf([0])];
  for (let size = 2; size <= 12; size++) {
    const grown = level
      .flatMap(({ cards }) => DECK.filter((c) => !cards.includes(c)).map((c) => [...cards, c]))
      .filter((cards) => {
        const members = findSets(cards).flat();
        if (members.length < 3 * needed(size)) return false;
        const setCounts = cards.map((card) => members.filter((other) => other === card).length);
        return setCounts.at(-1) === Math.min(...setCounts);
      })
      .map(patternOf);
    level = [...new Map(grown.map((pattern) => [pattern.cards.join(), pattern])).values()];
    all.push(...level.filter(({ sets }) => sets >= fewestSets(size)));
  }
  return all;
}
