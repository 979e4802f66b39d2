import { expect, it } from 'vitest';
import type { GameUpdate, Note } from '../../../protocol/replies.ts';
import { EMPTY_COPY, isRolledBack, sinceOf, withUpdate } from './table-copy.ts';

const note = (n: number, text: string) => ({ n, text }) as Note;
/** Its events are told apart by their times. */
const game = (since: number, times: number[], seat: number | null = 0) =>
  ({
    since,
    seat,
    events: times.map((at, index) => ({ n: since + index, at })),
  }) as unknown as GameUpdate;
const update = (part: object) => ({ code: 'CDFHJK', now: 0, ...part });
const after = (...parts: object[]) => parts.map(update).reduce(withUpdate, EMPTY_COPY);

it('adds events after those held, and counts once any that are sent again', () => {
  const copy = after({ game: game(0, [10, 20]) }, { game: game(1, [20, 30]) }, {});
  expect(copy.game?.events).toEqual(game(0, [10, 20, 30]).events);
  expect(sinceOf(copy)).toEqual({ seat: 0, events: 2, notes: 0 });
});

it('takes no events that would leave a gap', () => {
  expect(after({ game: game(2, [30]) }).game).toBeNull();
});

it.each<[string, object, boolean]>([
  ['the next event', { game: game(2, [30]) }, false],
  ['the last event again', { room: { started: true }, game: game(1, [20]) }, false],
  ["another seat's history", { game: game(0, [10, 20], 1) }, false],
  ['chat alone', { notes: [note(0, 'a')] }, false],
  ['a lobby', { room: { started: false } }, true],
  ['a shorter game', { game: game(0, [10]) }, true],
  ['a game without the last event', { game: game(1, []) }, true],
  ['a game that has since gone another way', { game: game(1, [25, 30]) }, true],
])('knows whether %s undoes what it holds', (_, part, undone) => {
  expect(isRolledBack(after({ game: game(0, [10, 20]) }), update(part))).toBe(undone);
});

it("drops a watcher's history for the seat's own", () => {
  const copy = after({ game: game(0, [1], null) }, { game: game(0, [2], 2) });
  expect(copy.game).toEqual(game(0, [2], 2));
});

it('replaces notes from the first one sent, and asks on from the last number', () => {
  const copy = after(
    { notes: [note(7, 'a'), note(8, 'b'), note(9, 'c')] },
    { notes: [note(8, 'x')] },
  );
  expect(copy.notes.map(({ text }) => text)).toEqual(['a', 'x']);
  expect(sinceOf(copy).notes).toBe(9);
});
