import { expect, it } from 'vitest';
import { range } from '../../../core/list.ts';
import type { GameUpdate, Note } from '../../../protocol/replies.ts';
import { EMPTY_COPY, isRolledBack, sinceOf, withPastEvents, withUpdate } from './table-copy.ts';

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

it('holds only the latest run of events and of notes, wherever it begins', () => {
  const copy = after(
    { game: game(5, [10, 20]), notes: [note(3, 'a')] },
    { game: game(8, [40]), notes: [note(5, 'c')] },
    { game: game(9, [50]) },
  );
  expect(copy.game?.events).toEqual(game(8, [40, 50]).events);
  expect(copy.notes).toEqual([note(5, 'c')]);
});

it.each<[string, GameUpdate, number]>([
  ['leads up to those held', game(3, [1, 2]), 3],
  ['overlaps them', game(4, [2, 10]), 4],
  ['stops short of them', game(2, [1, 2]), 5],
  ["is another seat's", game(3, [1, 2], 1), 5],
])('begins at the right event after a page that %s', (_, page, first) => {
  const { events } = withPastEvents(after({ game: game(5, [10, 20]) }), page).game!;
  expect(events.map(({ n }) => n)).toEqual(range(7).slice(first));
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
  const copy = after({ game: game(0, [1], null) }, { game: game(1, [2], 2) });
  expect(copy.game).toEqual(game(1, [2], 2));
});

it('replaces notes from the first one sent, and asks on from the last number', () => {
  const copy = after(
    { notes: [note(7, 'a'), note(8, 'b'), note(9, 'c')] },
    { notes: [note(8, 'x')] },
  );
  expect(copy.notes.map(({ text }) => text)).toEqual(['a', 'x']);
  expect(sinceOf(copy).notes).toBe(9);
});
