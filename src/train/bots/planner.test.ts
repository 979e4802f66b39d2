import { describe, expect, test } from 'vitest';
import { actionText, later, opening } from '../../../test/support/train-notation.ts';
import { seededRandom } from '../../core/random.ts';
import type { TrainView } from '../types.ts';
import { plannerBot } from './planner.ts';

function choice({ view }: { view: TrainView }): string {
  return actionText(plannerBot({ view, events: [] }, seededRandom('')).action);
}

describe('the planner bot', () => {
  test('lays the whole of its heaviest chain in the opening, and stops', () => {
    let position = opening('6-5 6-1 1-4 4-4 0-3 | 2-2 2-3 / 0-0');
    const moves: string[] = [];
    while (position.board.turn.seat === 0) {
      moves.push(choice(position));
      position = position.after(moves.at(-1)!);
    }
    expect(moves).toEqual(['6-1>0', '1-4>0', '4-4>0', 'pass']);
  });

  test.each([
    ['takes its marker off first', '6-1* | 6-0 | 6-5', '1-2 5-4', '1-2>0'],
    ['sheds its heaviest spare next', '6-1 | 6-0 | 6-5', '1-2 5-0 5-4', '5-4>m'],
    ['keeps its chain whole', '6-1 | 6-0 | 6-5', '1-4 4-5 5-3 5-0', '5-0>m'],
    ['then starts on its chain', '6-1 | 6-0 | 6-5', '1-2 2-5 1-3', '1-2>0'],
    ['prefers more tiles between chains of equal pips', '6-1 | 6-5 | ', '1-4 1-2 2-0', '1-2>0'],
    ['prefers the higher half', '6-0 | 6-3* | 6-5', '3-4 5-2', '5-2>m'],
    ['prefers the Mexican train', '6-0 | 6-3* | 6-5 5-3', '3-4 2-2', '3-4>m'],
    ['draws when nothing fits', '6-0 | 6-3 | 6-5', '2-2 2-1', 'draw'],
  ])('%s', (_, trains, hand, expected) => {
    expect(choice(later(trains, `${hand} | 1-1 4-4 / 3-3`))).toBe(expected);
  });

  test('breaks its chain when it must cover a double', () => {
    const position = later('6-0 | 6-1 | 6-5', '5-5 2-2 | 1-5 5-4 / 3-3').after('5-5>m draw pass');
    expect(choice(position)).toBe('5-4>m');
  });
});
