import { createSlot } from '../../../storage/slot.ts';
import { type History, historySchema, mergeHistories, NO_HISTORY } from './history.ts';

export const setHistory = createSlot<History>({
  name: 'set-history',
  label: 'Set statistics',
  version: 1,
  schema: historySchema,
  initial: NO_HISTORY,
  merge: mergeHistories,
});
