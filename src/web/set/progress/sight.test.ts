import { describe, expect, test } from 'vitest';
import { type Eyes, simulatedFinds } from '../../../../test/support/set-games.ts';
import { at, range } from '../../../core/list.ts';
import { pick, seededRandom } from '../../../core/random.ts';
import { unwrap } from '../../../core/result.ts';
import { generateBoard } from '../../../set/generate/generate.ts';
import { findSets, isSet, kindOf, type Triple } from '../../../set/sets.ts';
import { exampleOf, KINDS, kindCode } from './kinds.ts';
import { type Sight, sightByKind, sightByUnlikeness } from './sight.ts';

const random = seededRandom('sight');
const boards = range(100).map(() => findSets(unwrap(generateBoard({}, random))));

/** The choices of each of many simulated players. */
function players(count: number, puzzles: number, eyes: Eyes): string[][] {
  const choicesInPuzzle = () => {
    const finds = simulatedFinds(pick(boards, random), eyes, random);
    const order = finds.map(({ cards }) => kindCode(kindOf(cards))).join('');
    return range(order.length - 1).map((found) => order.slice(found));
  };
  return range(count).map(() => range(puzzles).flatMap(choicesInPuzzle));
}

const share = <T>(items: T[], holds: (item: T) => boolean) =>
  items.filter(holds).length / items.length;
const isNamed = ({ finding }: Sight) => finding === 'slow' || finding === 'quick';

test('the fifteen kinds have fixed codes, and each has a true example', () => {
  expect(KINDS.map(kindCode).join('')).toBe('8421ca6953edb7f');
  for (const kind of KINDS) {
    const example = exampleOf(kind) as unknown as Triple;
    expect([isSet(example), kindOf(example)]).toEqual([true, kind]);
  }
});

describe('sight', () => {
  test('sets finds against chance, and learns nothing where there was no choice of kind', () => {
    const hardest = at(sightByUnlikeness(['1ff2', 'f2', 'ff', '12']), 3);
    expect(hardest).toMatchObject({ found: 1, expected: 1, ease: 1, finding: 'too-few' });
  });

  test('names nothing after one lopsided puzzle', () => {
    const choices = ['111fff', '11fff', '1fff'];
    const sights = [...sightByKind(choices), ...sightByUnlikeness(choices)];
    expect(sights.filter(({ finding }) => finding !== 'too-few')).toEqual([]);
  });

  test.each([5, 40])('seldom finds a pattern in %i puzzles by an even-eyed player', (puzzles) => {
    const even = players(300, puzzles, () => 1);
    expect(share(even, (choices) => sightByKind(choices).some(isNamed))).toBeLessThan(0.08);
    expect(share(even, (choices) => sightByUnlikeness(choices).some(isNamed))).toBeLessThan(0.08);
  });

  test('usually finds, in twenty puzzles, a kind that is seen a third as readily', () => {
    const weak = players(100, 20, (kind) => (kind.length === 4 ? 1 : 3));
    const isFound = (choices: string[]) => at(sightByUnlikeness(choices), 3).finding === 'slow';
    expect(share(weak, isFound)).toBeGreaterThan(0.7);
  });
});
