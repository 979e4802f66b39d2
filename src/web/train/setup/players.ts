import { at, range } from '../../../core/list.ts';
import type { Player } from '../../play/link.ts';

const BOT_NAMES = ['Otto', 'Ada', 'Bert', 'Cleo', 'Dot', 'Enzo', 'Flo', 'Gus', 'Hana', 'Ivo'];

/** A player for each seat: those already chosen, and then Medium bots. */
export function playersFor(seats: number, chosen: readonly Player[] = []): Player[] {
  return range(seats).map((seat) => chosen[seat] ?? { name: '', bot: seat > 0 ? 'planner' : null });
}

/** What a seat is called when no name has been typed. */
export function usualName(players: readonly Player[], seat: number): string {
  return at(players, seat).bot ? at(BOT_NAMES, seat) : `Player ${seat + 1}`;
}

/** Everyone with a name, and no two alike. */
export function named(players: readonly Player[]): Player[] {
  const names = players.map(
    ({ name, bot }, seat) => (!bot && name.trim()) || usualName(players, seat),
  );
  return players.map(({ bot }, seat) => {
    const name = at(names, seat);
    return { name: names.indexOf(name) < seat ? `${name} ${seat + 1}` : name, bot };
  });
}

/** The players without the names that `named` gave them, ready to be edited. */
export function unnamed(players: readonly Player[]): Player[] {
  return players.map(({ name, bot }, seat) => ({
    name: bot || name === usualName(players, seat) ? '' : name,
    bot,
  }));
}
