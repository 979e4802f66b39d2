import { createSlot } from '../../storage/slot.ts';
import { mergeResults, type Results, resultsSchema } from './results.ts';

export const dailyResults = createSlot<Results>({
  name: 'set-daily',
  label: 'daily results',
  version: 1,
  schema: resultsSchema,
  initial: {},
  merge: mergeResults,
});
