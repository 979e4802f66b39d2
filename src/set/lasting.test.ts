import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../core/result.ts';
import { dailyBoard } from './daily.ts';
import { decodeBoard, encodeBoard } from './link.ts';
import { findSets } from './sets.ts';

// People hold links and remember days. Nothing that is pinned here may ever change.

describe('the daily puzzle', () => {
  it.each([
    ['1999-12-31', '25 37 71 1 72 51 74 38 7 14 80 73'],
    ['2026-12-25', '28 31 68 5 78 37 23 55 35 46 69 75'],
    ['2027-01-01', '2 9 7 22 38 39 79 0 64 74 37 5'],
    ['2028-02-29', '44 41 39 22 26 33 38 79 51 27 25 52'],
    ['2100-06-15', '63 68 62 69 51 61 76 78 6 35 46 57'],
  ])('of %s is fixed', (date, cards) => {
    expect(unwrap(dailyBoard(date)).join(' ')).toBe(cards);
  });

  it('is twelve cards with six sets, and new each day', () => {
    const days = Array.from({ length: 100 }, (_, day) => new Date(Date.UTC(2027, 0, day)));
    const boards = days.map((day) => unwrap(dailyBoard(day.toISOString().slice(0, 10))));
    expect(new Set(boards.map(String)).size).toBe(100);
    for (const cards of boards)
      expect([new Set(cards).size, findSets(cards).length]).toEqual([12, 6]);
  });

  it.each(['2027-02-29', '2027-13-01', '2027-1-1', '1/2/2027', '2027', '', '2027-01-01T10:00'])(
    'refuses "%s"',
    (date) => expect(dailyBoard(date)).toMatchObject({ refusal: { code: 'bad-date' } }),
  );
});

describe('a link', () => {
  const cards = [0, 1, 2, 40, 80, 39, 78, 46, 59, 15, 35, 64];
  const text = 'a00010240803978465915356470';

  it('holds the board in its order, even at the end of a sentence', () => {
    expect(encodeBoard(cards)).toBe(text);
    for (const sent of [text, `${text}).`, text.toUpperCase()]) {
      expect(unwrap(decodeBoard(sent))).toEqual(cards);
    }
  });

  it('is refused when cut short or when any one digit is wrong', () => {
    for (let place = 1; place < text.length; place++) {
      const slip = `${text.slice(0, place)}${(Number(text[place]) + 1) % 10}${text.slice(place + 1)}`;
      expect([decodeBoard(text.slice(0, place)).ok, decodeBoard(slip).ok]).toEqual([false, false]);
    }
  });

  it('is refused for a code over 80, though its check digits are right', () => {
    expect(decodeBoard('a0001029393')).toMatchObject({ refusal: { code: 'bad-board' } });
  });

  it('gives a playable board or a refusal, whatever it holds', () => {
    const anyCodes = fc.array(fc.nat(80), { maxLength: 15 }).map(encodeBoard);
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), anyCodes), (sent) => {
        const board = decodeBoard(sent);
        if (!board.ok) return void expect(board.refusal.message).toMatch(/\.$/);
        expect(new Set(board.value).size).toBe(board.value.length);
        expect(findSets(board.value).length).toBeGreaterThan(0);
      }),
      { numRuns: 500 },
    );
  });
});
