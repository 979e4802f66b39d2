import { describe, expect, test } from 'vitest';
import { later, opening, tiles } from '../../test/support/train-notation.ts';
import { seededRandom } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import { mexicanTrain as game } from './game.ts';
import { doublesInForce } from './legal.ts';

// What players are told: the events, views and refusals that every screen is drawn from.

describe('an event', () => {
  test('says that a marker came off only when one did', () => {
    const round = later('6-1* ||', '1-2 6-3 0-0 | 0-1');
    expect(round.events('1-2>0')).toMatchObject([{ markerOff: true }]);
    expect(round.events('6-3>m')).toMatchObject([{ markerOff: false }]);
  });

  test('says that a marker went on only when there was none', () => {
    expect(later('6-1 ||', '0-0 | 6-2').events('pass')).toMatchObject([{ markerOn: true }]);
    expect(later('6-1* ||', '0-0 | 6-2').events('pass')).toMatchObject([{ markerOn: false }]);
  });

  test('calls a double live only when it is', () => {
    const lay = (doubles: 'anywhere' | 'plain') =>
      later('6-5 ||', '5-5 0-0 | 0-1', { doubles }).events('5-5>0');
    expect(lay('anywhere')).toMatchObject([{ liveDouble: true }]);
    expect(lay('plain')).toMatchObject([{ liveDouble: false }]);
  });

  test('names the winner of a broken tie', () => {
    const { state } = later('||', '6-5 | 0-4', { rounds: 3 });
    const scores = [
      [2, 0],
      [2, 0],
    ];
    const action = { type: 'play', tile: [6, 5], train: 0 } as const;
    const step = game.apply({ ...state, scores }, { type: 'action', at: 0, seat: 0, action });
    expect(unwrap(step).events.at(-1)).toEqual({
      type: 'game-ended',
      totals: [4, 4],
      winners: [1],
    });
  });

  test('of a deal shows a seat its own hand, and no other', () => {
    const { board, state } = opening('6-5 | 6-1');
    const dealt = { type: 'dealt', round: 0, board, hands: state.round!.hands } as const;
    expect(game.seen(dealt, 1)).toMatchObject({ hands: [null, tiles('6-1')] });
    expect(game.seen(dealt, null)).toMatchObject({ hands: [null, null] });
  });
});

test('a draw takes the bone that was picked, and the others lie where they were', () => {
  const { state } = later('||', '1-2 | 0-0 / 3-3 3-4 3-5');
  const action = { type: 'draw', bone: 1 } as const;
  const drawn = unwrap(game.apply(state, { type: 'action', at: 0, seat: 0, action })).state;
  expect(game.view(drawn, 0)).toMatchObject({
    hand: tiles('1-2 3-4'),
    board: { bones: [0, 2] },
    layout: { places: 3 },
  });
});

test('each deal lays its boneyard out afresh', () => {
  const start = unwrap(game.start({ set: 6, seats: 2, rules: {}, aids: true }));
  const random = seededRandom('layouts');
  expect(game.deal(start, random).layoutSeed).not.toBe(game.deal(start, random).layoutSeed);
});

test.each([true, false])('a view says that aids are %s', (aids) => {
  expect(game.view(unwrap(game.start({ set: 6, seats: 2, rules: {}, aids })), 0).aids).toBe(aids);
});

test('a double is flagged only once the openings are over', () => {
  const round = opening('6-5 5-5 0-0 | 6-1 0-1').after('6-5>0 5-5>0 pass');
  expect(doublesInForce(round.board)).toEqual([]);
  expect(doublesInForce(round.after('6-1>1 pass').board)).toEqual([0]);
});

test('a code with two meanings has a key for each', () => {
  const inOpening = opening('6-5 | 6-1');
  const unstarted = later('||', '6-5 | 6-1', { mexicanAfterOwn: true });
  expect([inOpening, unstarted].map((round) => round.attempt('6-5>m'))).toMatchObject([
    { refusal: { code: 'own-train-first', key: 'train/moves.openOnOwnTrain' } },
    { refusal: { code: 'own-train-first', key: 'train/moves.startOwnTrain' } },
  ]);
});
