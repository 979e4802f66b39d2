import { expect, test } from 'vitest';
import * as exported from './index.ts';

const set = { ...exported };

// A released name must keep working for ever, so one is added here only on purpose.
const EXPORTS = `RefusalError cardName cardOf classicBots dailyBoard decodeBoard difficultyOf
  encodeBoard featuresOf findSets generateBoard isSet possibleSetCounts puzzleBots readBoard
  readCard secureRandom seededRandom setClassic setCode setPuzzle thirdCard unwrap whyNotASet
  worksheet`;

test('exports these names and no others', () => {
  expect(Object.keys(set).sort()).toEqual(EXPORTS.split(/\s+/));
});

test.each([
  ['isSet', [[0, 1, 99]], '99 is not a card'],
  ['isSet', [[0, 1, 2, 3]], 'Give three cards, not 4'],
  ['isSet', [0, 1, 2], 'in an array'],
  ['setCode', [[1, 2]], 'Give three cards, not 2'],
  ['whyNotASet', [[1, 1, 1]], 'must be different'],
  ['findSets', [['0', '1', '2']], 'The string "0" is not a card'],
  ['difficultyOf', [[0, 1, 2]], 'in an array'],
  ['encodeBoard', [[0, 1, 100]], '100 is not a card'],
  ['decodeBoard', [null], 'A link must be a string'],
  ['readBoard', [[0, 1, 2]], 'The input must be a string'],
  ['readCard', [5], 'The input must be a string, not number'],
  ['dailyBoard', [new Date(0)], 'A date must be a string'],
  ['seededRandom', [1], 'A seed must be a string, not number'],
] as const)('%s throws for %j', (name, args, message) => {
  expect(() => Reflect.apply(set[name], null, args)).toThrow(message);
});

test('a count given as a string is refused', () => {
  expect(() => set.unwrap(set.generateBoard({ cards: '12' as never }))).toThrow('must be numbers');
});
