import type { Result } from '../../../core/result.ts';
import { type GameRecord, recordOf } from '../../../train/record/record.ts';
import type { TrainTypes } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';

/** The record of the rounds that a table has finished, solo or online. */
export function tableRecord(link: TableLink<TrainTypes>): Result<GameRecord> {
  const { view, events } = link.snapshot.peek();
  return recordOf(
    view,
    link.players.peek().map(({ name }) => name),
    events.map(({ event }) => event),
  );
}
