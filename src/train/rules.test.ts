import { describe, expect, test } from 'vitest';
import { later, opening } from '../../test/support/train-notation.ts';
import { advance } from './board.ts';
import { trainBots } from './bots/index.ts';
import { mexicanTrain } from './game.ts';
import { standingsOf, winnersOf } from './scoring.ts';
import { simulate } from './simulate.ts';

// The numbers are those of docs/rules.md.

describe('a round', () => {
  test('1: each double is the engine once, out of the deal, and the start moves on', () => {
    const players = ['a', 'b', 'c'].map((name) => ({ name, bot: trainBots.greedy! }));
    const { rounds } = simulate({ players, set: 6, seed: 'engines' });
    expect(rounds.map(({ engine }) => engine)).toEqual([6, 5, 4, 3, 2, 1, 0]);
    expect(rounds.map(({ moves }) => moves[0]!.seat)).toEqual([0, 1, 2, 0, 1, 2, 0]);
    for (const { engine, hands, boneyard } of rounds) {
      expect([...hands.flat(), ...boneyard]).not.toContainEqual([engine, engine]);
    }
  });

  test('1: seats play in rising order, and only in turn', () => {
    const round = later('|||', '6-1 0-0 | 6-2 0-1 | 6-3 0-2');
    expect(round.refusal('6-2>1', 1)).toBe('not-your-turn');
    const turns = ['6-1>0', '6-1>0 6-2>1', '6-1>0 6-2>1 6-3>2'].map((all) => round.after(all).turn);
    expect(turns).toEqual(['1 play', '2 play', '0 play']);
  });

  test('2: a tile fits by either half, and is turned to meet the open end', () => {
    const round = later('6-3 ||', '1-3 5-6 2-4 | 0-0');
    expect(round.legal).toBe('1-3>0 5-6>m');
    expect(round.after('1-3>0').trains).toBe('6-3 3-1 |  | ');
    expect(round.after('5-6>m').trains).toBe('6-3 |  | 6-5');
    expect([round.refusal('2-4>0'), round.refusal('3-4>0')]).toEqual(['no-fit', 'not-in-hand']);
  });

  test('3: own, Mexican and marked trains may be used, started or not', () => {
    const round = later('| | * | 6-1* |', '6-5 1-2 | 0-0 | 0-1 | 0-2');
    expect(round.legal).toBe('6-5>0 6-5>2 1-2>3 6-5>m');
    expect(round.refusal('6-5>1')).toBe('private-train');
    expect(round.refusal('6-5>4')).toBe('no-such-train');
  });

  test('4: a player who can play must', () => {
    const round = later('||', '6-5 1-2 | 0-0 / 3-4');
    expect([round.refusal('draw'), round.refusal('pass')]).toEqual(['must-play', 'must-play']);
  });

  test('4: one who cannot draws once, and must play the tile if it fits', () => {
    const round = later('||', '1-2 | 0-0 / 6-4 6-3');
    expect([round.legal, round.refusal('pass')]).toEqual(['draw', 'must-draw']);
    expect(round.after('draw').legal).toBe('6-4>0 6-4>m');
  });

  test('4: otherwise they pass, which marks their train and ends the turn', () => {
    const drawn = later('||', '1-2 | 0-0 / 3-4 6-3').after('draw');
    expect([drawn.legal, drawn.refusal('draw')]).toEqual(['pass', 'already-drew']);
    expect(drawn.after('pass')).toMatchObject({ trains: '* |  | ', turn: '1 play' });
  });

  test('4: with the boneyard empty they pass at once', () => {
    const round = later('||', '1-2 | 6-0');
    expect([round.legal, round.refusal('draw')]).toEqual(['pass', 'boneyard-empty']);
  });

  test('5: a marker comes off only when its owner plays on that train', () => {
    const round = later('6-1* ||', '1-2 6-3 0-0 | 1-4 0-1');
    expect(round.after('1-2>0').trains).toBe('6-1 1-2 |  | ');
    expect(round.after('6-3>m 1-4>0').trains).toBe('6-1 1-4* |  | 6-3');
  });
});

describe('the opening', () => {
  test('6: one tile is owed, on their own train only', () => {
    const round = opening('1-2 | 6-4 0-0 / 0-1').after('draw pass');
    expect(round).toMatchObject({ trains: '* |  | ', turn: '1 open', legal: '6-4>1' });
    expect([round.refusal('6-4>0'), round.refusal('6-4>m')]).toEqual([
      'own-train-first',
      'own-train-first',
    ]);
  });

  test('6: more may follow, and a pass stops it without a marker or a draw', () => {
    const started = opening('6-5 5-4 4-3 0-0 | 6-1 / 0-1').after('6-5>0');
    expect([started.legal, started.refusal('draw')]).toEqual(['5-4>0 pass', 'nothing-owed']);
    expect(started.after('5-4>0 pass')).toMatchObject({ trains: '6-5 5-4 |  | ', turn: '1 open' });
  });

  test('6: the table passes for someone with no choice, but never stops an opening', () => {
    expect(mexicanTrain.forced(opening('1-2 | 6-1').view)).toEqual({ type: 'pass' });
    expect(mexicanTrain.forced(opening('6-5 0-0 | 6-1').after('6-5>0').view)).toBeNull();
  });

  test('6: a drawn tile can start a chain', () => {
    expect(opening('5-4 0-0 | 6-1 / 6-5').after('draw 6-5>0').legal).toBe('5-4>0 pass');
  });

  test('6: a double owes nothing until all the openings are over', () => {
    const round = opening('6-5 5-5 0-0 | 6-1 0-1 5-2 / 0-2').after('6-5>0 5-5>0 pass');
    expect(round).toMatchObject({ turn: '1 open', legal: '6-1>1' });
    expect(round.after('6-1>1 pass').turn).toBe('0 cover');
  });

  test('6 and 7: whoever lays their last tile does not pass, and the others still open', () => {
    const round = opening('6-5 5-4 | 6-1 2-3 | 6-2 2-2').after('6-5>0 5-4>0');
    expect(round.turn).toBe('1 open');
    expect(round.after('6-1>1 pass 6-2>2 2-2>2').turn).toBe('out 0 5 0');
  });
});

describe('later turns', () => {
  /** Every 1 but the 1-1 and the 1-0 is on the table. */
  const ONES = '6-1 | 6-2 2-1 1-3 3-4 4-1 1-5 5-0 |';

  test('8: one tile ends the turn', () => {
    expect(later('||', '6-5 5-4 | 0-0').after('6-5>0').turn).toBe('1 play');
  });

  test('9: a dead double is an ordinary tile', () => {
    const round = later(`${ONES} 6-0 0-1`, '1-1 2-2 | 0-0 / 3-3').after('1-1>0');
    expect([round.turn, round.board.openDoubles]).toEqual(['1 play', []]);
  });

  test('9: a larger set has more tiles of each number to lay', () => {
    const { board, view } = later(`${ONES} 6-0 0-1`, '1-1 2-2 | 0-0');
    const play = { type: 'play', tile: [1, 1], train: 0 } as const;
    expect(advance({ ...board, set: 9 }, view.rules, play).openDoubles).toEqual([0]);
  });

  test('9: a double is live while one of its number is off the table, even in the boneyard', () => {
    expect(later(ONES, '1-1 2-2 | 0-0 / 0-1').after('1-1>0').turn).toBe('0 follow');
  });

  test('9: an open double dies when the last of its number is laid elsewhere', () => {
    const round = later(`${ONES} 6-0`, '1-1 0-1 2-2 | 0-0').after('1-1>0 0-1>m');
    expect([round.turn, round.board.openDoubles]).toEqual(['1 play', []]);
  });

  test('10: a live double owes another tile, anywhere, and that may be a double', () => {
    const round = later('6-5 || 6-4', '5-5 4-4 5-1 0-0 | 0-1').after('5-5>0');
    expect(round).toMatchObject({ turn: '0 follow', legal: '5-1>0 4-4>m' });
    expect(round.after('4-4>m').turn).toBe('0 follow');
    expect(round.after('5-1>0').turn).toBe('1 play');
  });

  test('10: it gives a fresh right to draw', () => {
    const round = later('6-5 ||', '0-0 | 0-1 / 5-5 1-2 1-3').after('draw 5-5>0');
    expect(round.legal).toBe('draw');
    expect(round.after('draw pass')).toMatchObject({ trains: '6-5 5-5* |  | ', turn: '1 cover' });
  });

  test('11: the oldest open double must be covered, even on a private train, one a turn', () => {
    const both = later('6-5 | | 6-0* | 6-4', '5-5 4-4 0-1 0-0 | 5-1 4-1 6-3 | 4-2 6-2').after(
      '5-5>0 4-4>m 0-1>2',
    );
    expect(both).toMatchObject({ turn: '1 cover', legal: '5-1>0' });
    expect(both.refusal('4-1>m')).toBe('cover-the-double');
    expect(both.after('5-1>0')).toMatchObject({ turn: '2 cover', legal: '4-2>m' });
  });

  test('11: one who cannot cover draws and passes, and the duty moves on', () => {
    const round = later('6-5 |||', '5-5 6-0 0-0 | 6-3 | 5-2 6-2 / 1-1').after('5-5>0 6-0>m');
    expect(round.legal).toBe('draw');
    expect(round.after('draw pass')).toMatchObject({
      trains: '6-5 5-5 | * |  | 6-0',
      legal: '5-2>0',
    });
  });

  test('11: the engine is never open', () => {
    expect(later('||', '6-5 | 0-0').turn).toBe('0 play');
  });
});

describe('the end', () => {
  test('12: the last tile ends the round, a live double too', () => {
    expect(later('6-5 ||', '5-1 | 2-3 / 0-1').after('5-1>0').turn).toBe('out 0 5');
    expect(later('6-5 ||', '5-5 | 2-3 / 0-1').after('5-5>0').turn).toBe('out 0 5');
  });

  test('12: no move is taken after that', () => {
    expect(later('6-5 ||', '5-1 | 6-3').after('5-1>0').refusal('6-3>1')).toBe('no-round');
  });

  test('13: it is not blocked while a double is open, even on a train that nobody may use', () => {
    const round = later('6-1 | * | 6-5', '5-5 0-0 | 5-3', { mexicanAfterOwn: true });
    expect(round.after('5-5>m pass')).toMatchObject({ turn: '1 cover', legal: '5-3>m' });
  });

  test('13: it is blocked once all are marked and nothing fits', () => {
    const round = later('6-5 | 6-4 | 6-3', '0-1 | 1-2');
    expect(round.after('pass').turn).toBe('1 play');
    expect(round.after('pass pass').turn).toBe('blocked 1 3');
  });

  test.each([
    ['a tile is left to draw', '0-1 | 1-2 / 0-0 1-1', 'draw pass'],
    ['a tile fits the train just marked', '0-1 | 1-2 5-0', 'pass'],
  ])('13: it is not blocked while %s', (_, hands, moves) => {
    expect(later('6-5 | 6-4* | 6-3', hands).after(moves).turn).toBe('1 play');
  });

  test('13: it is not blocked by a pass in the opening', () => {
    const round = opening('0-1 | 1-2').after('pass pass');
    expect([round.turn, round.after('pass').turn]).toEqual(['0 play', 'blocked 1 3']);
  });

  test('14: each scores the pips in their hand', () => {
    expect(later('|||', '6-5 | 4-4 0-0 | 1-2 3-5').after('6-5>0').turn).toBe('out 0 8 11');
  });

  test.each([
    ['the lowest total wins', '0 5 9, 9 3 0', [1]],
    ['a tie goes to more rounds of zero', '4 8 0, 4 0 9', [1]],
    ['an equal tie is shared', '0 8 4, 8 0 4', [0, 1]],
  ])('14: %s', (_, sheet, winners) => {
    const scores = sheet.split(', ').map((round) => round.split(' ').map(Number));
    expect(winnersOf(scores, 3)).toEqual(winners);
  });

  test('14: the standings come best first, and those that nothing parts share a place', () => {
    const scores = [
      [9, 4, 0, 4, 1],
      [9, 4, 8, 4, 1],
    ];
    const places = standingsOf(scores, 5).map(({ seat, place, score }) => [seat, place, score]);
    expect(places.join(' ')).toBe('4,1,2 2,2,8 1,3,8 3,3,8 0,5,18');
  });
});
