import * as saves from '../../../../words/compiled/text/set/progress-saves.ts';
import { createListSlot } from '../../../storage/list-slot.ts';
import { type History, historySchema, mergeHistories, NO_HISTORY } from './history.ts';

export const setHistory = createListSlot<History>({
  name: 'set-history',
  unreadable: saves.history,
  schema: historySchema,
  initial: NO_HISTORY,
  merge: mergeHistories,
});
