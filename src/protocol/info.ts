// Apart from the other replies, whose schemas bring every game's rules with them.
import * as v from 'valibot';

/** What a server says of itself. */
export const infoSchema = v.object({
  app: v.literal('parlour'),
  protocol: v.number(),
  now: v.number(),
  keepDays: v.number(),
  reach: v.object({ publicUrl: v.nullable(v.string()), networkUrl: v.nullable(v.string()) }),
});

export type Info = v.InferOutput<typeof infoSchema>;
export type Reach = Info['reach'];
