import { expect, it } from 'vitest';
import type { GameUpdate, Note } from '../../protocol/replies.ts';
import { NOTHING_HELD, sinceOf, takeIn } from './held.ts';

const note = (n: number, text: string) => ({ n, text }) as Note;
const game = (since: number, events: string[], seat: number | null = 0) =>
  ({ since, events, seat }) as unknown as GameUpdate;
const after = (...parts: object[]) =>
  parts.map((part) => ({ code: 'CDFHJK', now: 0, ...part })).reduce(takeIn, NOTHING_HELD);

it('adds events after those held, and counts once any that are sent again', () => {
  const held = after({ game: game(0, ['a', 'b']) }, { game: game(1, ['b', 'c']) }, {});
  expect(held.game?.events).toEqual(['a', 'b', 'c']);
  expect(sinceOf(held)).toEqual({ seat: 0, events: 3, notes: 0 });
});

it("drops a watcher's history for the seat's own", () => {
  const held = after({ game: game(0, ['hidden'], null) }, { game: game(0, ['shown'], 2) });
  expect(held.game).toMatchObject({ seat: 2, events: ['shown'] });
});

it('replaces notes from the first one sent, and asks on from the last number', () => {
  const held = after(
    { notes: [note(7, 'a'), note(8, 'b'), note(9, 'c')] },
    { notes: [note(8, 'x')] },
  );
  expect(held.notes.map(({ text }) => text)).toEqual(['a', 'x']);
  expect(sinceOf(held).notes).toBe(9);
});
