import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result.ts';
import { mexicanTrain } from '../../../train/game.ts';
import { sameTile, type Tile, tilesUpTo } from '../../../train/tile.ts';
import { drafted } from './opening.ts';

const [first, last]: [Tile, Tile] = [
  [6, 5],
  [5, 2],
];
const hands: Tile[][] = [
  [first, last],
  [
    [0, 0],
    [0, 1],
  ],
];
const placed: Tile[] = [[6, 6], ...hands.flat()];
const boneyard = tilesUpTo(6).filter((tile) => !placed.some((other) => sameTile(tile, other)));
const start = unwrap(mexicanTrain.start({ set: 6, seats: 2, rules: { handSize: 2 }, aids: true }));
const deal = { starter: 0, hands, boneyard, layoutSeed: '' };
const { state } = unwrap(mexicanTrain.apply(start, { type: 'deal', at: 0, deal }));
const view = mexicanTrain.view(state, 0);
const tilesOf = ({ plays }: ReturnType<typeof drafted>) => plays.map(({ tile }) => tile);

test('a draft of the whole hand keeps the turn on screen, and needs no pass', () => {
  const whole = drafted(view, [first, last]);
  expect(whole).toMatchObject({
    needsPass: false,
    view: { hand: [], board: { turn: { seat: 0 } } },
  });
  expect(drafted(view, [first]).needsPass).toBe(true);
});

test('a draft interrupted while being sent goes on from where it stopped', () => {
  const halfSent = mexicanTrain.predict(view, { type: 'play', tile: first, train: 0 })!;
  expect(tilesOf(drafted(halfSent, [first, last]))).toEqual([last]);
});

test('a draft that does not fit, or is out of turn, lays nothing', () => {
  expect(tilesOf(drafted(view, [last, first]))).toEqual([]);
  expect(tilesOf(drafted(mexicanTrain.view(state, 1), [[0, 0]]))).toEqual([]);
});
