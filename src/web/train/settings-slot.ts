import * as v from 'valibot';
import { createSlot } from '../storage/slot.ts';

const schema = v.object({
  faces: v.optional(v.picklist(['pips', 'numerals']), 'pips'),
  pace: v.optional(v.picklist(['slow', 'steady', 'brisk', 'instant']), 'steady'),
});

export type TrainSettings = v.InferOutput<typeof schema>;

export const trainSettings = createSlot<TrainSettings>({
  name: 'train-settings',
  label: 'Mexican Train settings',
  version: 1,
  schema,
  initial: v.parse(schema, {}),
});
