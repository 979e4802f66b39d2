import * as v from 'valibot';
import * as saves from '../../../words/compiled/text/train/saves.ts';
import { createListSlot } from '../../storage/list-slot.ts';
import { latestFirst } from './history-slot.ts';

const MOST_RECORDS = 25;

/** Leaves most of a browser's few megabytes to the games in progress. */
const MOST_CHARACTERS = 1_500_000;

// A record is verified when it is opened, so that one broken record does not cost the others.
const keptSchema = v.object({ id: v.string(), finishedAt: v.number(), record: v.unknown() });

type Kept = v.InferOutput<typeof keptSchema>;

/** As many of the latest records as there is room for. */
export function latestRecords(records: readonly Kept[]): Kept[] {
  let size = 0;
  return latestFirst(records)
    .slice(0, MOST_RECORDS)
    .filter((kept) => {
      size += JSON.stringify(kept).length;
      return size <= MOST_CHARACTERS;
    });
}

/** Every move of the latest games, for looking back over them. */
export const trainRecords = createListSlot<readonly Kept[]>({
  name: 'train-records',
  unreadable: saves.records,
  schema: v.array(keptSchema),
  initial: [],
  merge: (here, imported) => latestRecords([...here, ...imported]),
});
