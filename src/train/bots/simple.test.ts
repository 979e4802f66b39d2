import { expect, test } from 'vitest';
import { actionText, later, opening } from '../../../test/support/train-notation.ts';
import { range } from '../../core/list.ts';
import { seededRandom } from '../../core/random.ts';
import type { TrainView } from '../types.ts';
import { greedyBot, randomBot, type TrainBot } from './simple.ts';

const random = seededRandom('bots');

function choice(bot: TrainBot, { view }: { view: TrainView }): string {
  return actionText(bot({ view, events: [] }, random).action);
}

test.each([
  ['the most pips', '6-1 | | | 6-4', '1-2 4-5 4-3', '4-5>m'],
  ['then the higher half', '6-3 | | | 6-5', '3-4 5-2', '5-2>m'],
  ['its own train first', '| * | * |', '6-2', '6-2>0'],
  ['then the Mexican train', '6-1 | * | * |', '6-2', '6-2>m'],
  ["then the lowest seat's", '6-1 | * | * | 6-3', '6-2', '6-2>1'],
])('greedy takes %s', (_, trains, hand, play) => {
  expect(choice(greedyBot, later(trains, `${hand} | 0-0 | 0-1`))).toBe(play);
});

test('random takes each legal play equally often', () => {
  const round = later('6-1 ||', '6-1 6-2 | 0-0');
  const choices = range(3000).map(() => choice(randomBot, round));
  for (const play of ['6-1>0', '6-1>m', '6-2>m']) {
    expect(choices.filter((each) => each === play).length / 3000).toBeCloseTo(1 / 3, 1);
  }
});

test.each([randomBot, greedyBot])('%o opens until nothing fits, and draws when stuck', (bot) => {
  const round = opening('6-5 5-4 0-0 | 1-2 / 0-1').after('6-5>0');
  expect(new Set(range(20).map(() => choice(bot, round)))).toEqual(new Set(['5-4>0']));
  expect(choice(bot, round.after('5-4>0'))).toBe('pass');
  expect(choice(bot, round.after('5-4>0 pass'))).toBe('draw');
});
