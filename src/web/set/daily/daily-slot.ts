import * as saves from '../../../words/compiled/text/set/progress-saves.ts';
import { createListSlot } from '../../storage/list-slot.ts';
import { mergeResults, type Results, resultsSchema } from './results.ts';

export const dailyResults = createListSlot<Results>({
  name: 'set-daily',
  unreadable: saves.results,
  schema: resultsSchema,
  initial: {},
  merge: mergeResults,
});
