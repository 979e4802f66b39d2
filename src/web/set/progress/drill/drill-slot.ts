import * as v from 'valibot';
import { wholeNumber } from '../../../../core/schema.ts';
import * as saves from '../../../../words/compiled/text/set/progress-saves.ts';
import { createListSlot } from '../../../storage/list-slot.ts';

const schema = v.object({
  /** How many lessons are done. `null` for someone who has neither begun nor skipped them. */
  lessons: v.nullable(wholeNumber(0)),
  /** The most right answers in a row. */
  bestRun: wholeNumber(0),
});

export const setDrill = createListSlot<v.InferOutput<typeof schema>>({
  name: 'set-drill',
  unreadable: saves.drill,
  schema,
  initial: { lessons: null, bestRun: 0 },
  merge: (here, imported) => ({
    lessons: here.lessons ?? imported.lessons,
    bestRun: Math.max(here.bestRun, imported.bestRun),
  }),
});
