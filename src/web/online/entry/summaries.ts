import type { Seat } from '../../../core/game.ts';
import { GAMES } from '../../../protocol/games.ts';
import type { Summary } from '../../../protocol/replies.ts';
import * as t from '../../../words/compiled/text/online/your-tables.ts';
import { textOf } from '../../../words/format.ts';

const NAMES_SHOWN = 4;
/** An evening of rematches would otherwise push the games off the home page. */
const FINISHED_SHOWN = 2;
const FINISHED_SHOWN_MS = 7 * 24 * 60 * 60 * 1000;

/** "Ann, Bo, Cy and 9 others", where a class of 35 would fill the screen. */
export function someNames(names: readonly string[]): string {
  if (names.length <= NAMES_SHOWN) return textOf(names);
  const shown = names.slice(0, NAMES_SHOWN - 1);
  return textOf([...shown, t.others({ count: names.length - shown.length })]);
}

/** Where a table stands, in a few words. */
export function statusOf(table: Summary): string {
  const { winners, waitingFor, yourTurn } = table;
  const isYours = (seat: Seat): boolean => seat === table.seat;
  const named = (seats: readonly Seat[]): string =>
    someNames(seats.map((seat) => (isYours(seat) ? t.you : (table.players[seat] ?? ''))));
  switch (table.phase) {
    case 'lobby':
      return t.notStarted;
    case 'over':
      return t.won({ count: winners.length, you: winners.some(isYours), names: named(winners) });
    case 'break':
      return yourTurn ? t.readyForRound : t.betweenRounds;
    case 'playing':
      if (!GAMES[table.game].hasTurns) return t.beingPlayed;
      if (yourTurn) return t.yourTurn;
      return waitingFor.some(isYours)
        ? t.botPlaysForYou
        : t.waitingFor({ names: named(waitingFor) });
  }
}

/** One row a table: those waiting for you first, then the liveliest. Old results drop off. */
export function worthListing(tables: readonly Summary[], now: number): Summary[] {
  const sorted = tables
    .filter((table, index) => tables.findIndex(({ code }) => code === table.code) === index)
    .sort(
      (one, other) =>
        Number(other.yourTurn) - Number(one.yourTurn) || other.updatedAt - one.updatedAt,
    );
  const results = sorted.filter(
    ({ phase, updatedAt }) => phase === 'over' && now - updatedAt < FINISHED_SHOWN_MS,
  );
  return [...sorted.filter(({ phase }) => phase !== 'over'), ...results.slice(0, FINISHED_SHOWN)];
}
