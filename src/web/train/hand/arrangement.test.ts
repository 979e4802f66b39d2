import { expect, test } from 'vitest';
import type { Tile } from '../../../train/tile.ts';
import { type Arrangement, fitted, moved, plannedTrain, sorted, turned } from './arrangement.ts';

const tile = (text: string): Tile => [Number(text[0]), Number(text[2])];
const hand = (text: string) => text.split(' ').map(tile);
const rack = (text: string): Arrangement =>
  text.split(' ').map((place) => (place === '|' ? 'gap' : tile(place)));

test('an arrangement loses played tiles, gains drawn ones at its end, and keeps its turns', () => {
  expect(fitted(rack('5-2 | 6-1 3-3'), hand('3-3 0-4 2-5'))).toEqual(rack('5-2 | 3-3 0-4'));
});

test('a tile takes the place it is moved to, in either direction and across the gap', () => {
  const order = rack('6-5 5-2 | 2-1');
  expect(moved(order, [5, 6], [2, 5])).toEqual(rack('5-2 6-5 | 2-1'));
  expect(moved(order, [2, 1], 'gap')).toEqual(rack('6-5 5-2 2-1 |'));
  expect(moved(order, [5, 2], 'gap')).toEqual(rack('6-5 | 5-2 2-1'));
  expect(moved(order, [4, 4], [6, 5])).toEqual(order);
});

test('turning flips one tile, and sorting puts the high halves first', () => {
  expect(turned(rack('6-5 | 2-1'), [1, 2])).toEqual(rack('6-5 | 1-2'));
  expect(sorted(hand('1-2 0-6 3-3 6-4'))).toEqual(rack('6-4 6-0 3-3 2-1'));
});

test('a planned train runs to the gap or the first break, turned to join up', () => {
  expect(plannedTrain(rack('5-6 2-5 | 2-1'), 6)).toEqual(hand('6-5 5-2'));
  expect(plannedTrain(rack('6-5 3-3 5-2 |'), 6)).toEqual(hand('6-5'));
  expect(plannedTrain(rack('6-5 5-2'), 6)).toEqual([]);
});
