import { listed } from '../../core/words.ts';
import type { Summary } from '../../protocol/replies.ts';
import { takesTurns } from './titles.ts';

const NAMES_SHOWN = 4;
/** An evening of rematches would otherwise push the games off the home page. */
const FINISHED_SHOWN = 2;
const FINISHED_SHOWN_MS = 7 * 24 * 60 * 60 * 1000;

/** "Ann, Bo, Cy and 9 others", where a class of 35 would fill the screen. */
export function someNames(names: readonly string[]): string {
  if (names.length <= NAMES_SHOWN) return listed(names);
  const shown = names.slice(0, NAMES_SHOWN - 1);
  return listed([...shown, `${names.length - shown.length} others`]);
}

/** Where a table stands, in a few words. */
export function standingOf(table: Summary): string {
  const named = (seats: readonly number[]): string =>
    someNames(seats.map((seat) => (seat === table.seat ? 'You' : (table.players[seat] ?? ''))));
  switch (table.phase) {
    case 'lobby':
      return 'Not started yet';
    case 'over':
      return table.winners.length > 0 ? `${named(table.winners)} won` : 'Finished';
    case 'break':
      return table.yourTurn ? 'Ready for the next round?' : 'Between rounds';
    case 'playing':
      if (!takesTurns(table.game)) return 'Being played now';
      if (table.yourTurn) return 'Your turn';
      return table.waitingFor[0] === table.seat
        ? 'A bot is playing for you'
        : `Waiting for ${named(table.waitingFor)}`;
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
