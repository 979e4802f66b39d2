import type { Seat } from '../../../core/game.ts';
import { at } from '../../../core/list.ts';
import type { TrainTypes } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { tableRecord } from '../review/table-record.ts';
import { latestFirst, trainHistory } from './history-slot.ts';
import { latestRecords, trainRecords } from './records-slot.ts';

/**
 * Adds a finished game to this device's history, once however often it is called. `mine` are the
 * seats played here: a game that was only watched is not kept.
 */
export function rememberGame(link: TableLink<TrainTypes>, mine: readonly Seat[]): void {
  const { id } = link;
  const { status } = link.snapshot.peek();
  if (status.phase !== 'over' || mine.length === 0) return;
  const recorded = tableRecord(link);
  if (!recorded.ok || trainHistory.value.some((game) => game.id === id)) return;

  const record = recorded.value;
  const finishedAt = Date.now();
  const players = link.players.peek().map(({ name, bot }, seat) => ({
    name,
    bot,
    total: at(record.totals, seat),
    zeros: record.rounds.filter(({ scores }) => scores[seat] === 0).length,
    won: status.winners.includes(seat),
  }));
  const rounds = record.rounds.length;
  const summary = { id, finishedAt, set: record.set, rounds, players, mine: [...mine] };
  trainHistory.update((games) => latestFirst([...games, summary]));
  trainRecords.update((records) => latestRecords([...records, { id, finishedAt, record }]));
}
