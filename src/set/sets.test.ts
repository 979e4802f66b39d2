import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reword } from '../words/reword.ts';
import { difficultyOf } from './board.ts';
import { cardName, cardOf, DECK, featuresOf, thirdCard } from './card.ts';
import { whyNotASet } from './explain.ts';
import { choices, findSets, isSet, kindOf, setCode, type Triple } from './sets.ts';
import { clockTime, kindName } from './wording.ts';

/** The rule as the box states it, with no arithmetic. */
function isSetByTheBook(cards: readonly number[]) {
  return (['number', 'shape', 'color', 'fill'] as const).every(
    (name) => new Set(cards.map((card) => featuresOf(card)[name])).size !== 2,
  );
}

const someCards = (minLength: number, maxLength: number) =>
  fc.shuffledSubarray([...DECK], { minLength, maxLength });

describe('cards', () => {
  it('are coded as number, shape, colour and fill in base 3', () => {
    expect(cardOf({ number: 'two', shape: 'diamond', color: 'red', fill: 'solid' })).toBe(46);
    expect([0, 40, 80].map(cardName)).toEqual([
      'one red empty oval',
      'two blue solid swirls',
      'three green hatched diamonds',
    ]);
    expect(DECK.map((card) => cardOf(featuresOf(card)))).toEqual(DECK);
  });

  it('are never mistaken for what is no card', () => {
    expect(() => cardName(81)).toThrow('81 is not a card');
    expect(() => findSets([0, 1, 82])).toThrow('82 is not a card');
    expect(() => cardOf({ ...featuresOf(0), color: 'pink' as 'red' })).toThrow('cannot be pink');
    expect(findSets([0, 1, 2, 0])).toEqual([[0, 1, 2]]);
  });

  it('determine their third, two by two', () => {
    const triples = choices(DECK, 2).map(([a, b]) => [a!, b!, thirdCard(a!, b!)]);
    expect(triples.filter((cards) => !isSetByTheBook(cards))).toEqual([]);
  });
});

describe('sets', () => {
  it('number 1,080: 10%, 30%, 40% and 20% differ in one to four attributes', () => {
    const sets = findSets(DECK);
    const differingIn = (count: number) => sets.filter((set) => kindOf(set).length === count);
    expect([1, 2, 3, 4].map((count) => differingIn(count).length)).toEqual([108, 324, 432, 216]);
    expect(new Set(sets.map((set) => kindName(kindOf(set)))).size).toBe(15);
  });

  it('are all found, in order of their codes', () => {
    fc.assert(
      fc.property(someCards(3, 14), (cards) => {
        const expected = choices(cards, 3).filter(isSetByTheBook) as unknown as Triple[];
        expect(findSets(cards).map(setCode)).toEqual(expected.map(setCode).sort((a, b) => a - b));
      }),
    );
  });

  it('can be missing from twenty cards, and then any other card makes one', () => {
    // The points of an elliptic quadric: a² + b² + cd = 0, where c and d are not both 0.
    const twenty = DECK.filter((card) => {
      const [a, b, c, d] = [27, 9, 3, 1].map((place) => Math.floor(card / place) % 3);
      return card !== 0 && (a! * a! + b! * b! + c! * d!) % 3 === 0;
    });
    expect(twenty).toHaveLength(20);
    expect(findSets(twenty)).toEqual([]);
    const others = DECK.filter((card) => !twenty.includes(card));
    expect(others.filter((card) => findSets([...twenty, card]).length === 0)).toEqual([]);
  });

  it('have one code in any order, and need three different cards', () => {
    expect(setCode([80, 0, 40])).toBe(40 * 81 + 80);
    expect(isSet([5, 5, 5])).toBe(false);
  });
});

describe('a wrong three', () => {
  it('gets every reason, in order', () => {
    expect(whyNotASet([0, 1, 42]).map(({ text }) => text)).toEqual([
      'Number: two cards with one, one with two.',
      'Shape: two ovals, one swirl.',
      'Colour: two red, one green.',
      'Fill: two empty, one solid.',
    ]);
  });

  it('gives each reason as data that a reader can word afresh', () => {
    const [reason] = JSON.parse(JSON.stringify(whyNotASet([0, 1, 8])));
    expect(reason.attribute).toBe('color');
    expect(reword({ ...reason, text: '' })).toBe('Colour: two red, one green.');
  });

  it('is just a three that has a reason', () => {
    fc.assert(
      fc.property(someCards(3, 3), (cards) => {
        expect(whyNotASet(cards as unknown as Triple).length === 0).toBe(isSetByTheBook(cards));
      }),
    );
  });
});

it('grades a board by how unlike the cards of its sets are', () => {
  const [one, two, four]: Triple[] = [
    [0, 1, 2],
    [0, 4, 8],
    [0, 40, 80],
  ];
  const boards = [[], [one!, two!], [one!, four!], [two!, four!]];
  expect(boards.map(difficultyOf)).toEqual([null, 'easy', 'medium', 'hard']);
});

it('writes times as a clock does', () => {
  expect([7999, 754_000, 3_723_000].map(clockTime)).toEqual(['0:07', '12:34', '1:02:03']);
});
