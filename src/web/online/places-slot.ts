import * as v from 'valibot';
import { TOKEN_PATTERN } from '../../protocol/codes.ts';
import { createSlot } from '../storage/slot.ts';

const KEPT = 200;

const placeSchema = v.object({
  code: v.string(),
  token: v.pipe(v.string(), v.regex(TOKEN_PATTERN)),
  /** False for someone watching, or not yet let in. */
  seated: v.boolean(),
});

export type Place = v.InferOutput<typeof placeSchema>;

const isSame = (one: Place, other: Place): boolean =>
  one.code === other.code && one.token === other.token;

function merge(here: readonly Place[], more: readonly Place[]): readonly Place[] {
  const updated = here.map((place) => more.find((other) => isSame(place, other)) ?? place);
  const added = more.filter((place) => !here.some((other) => isSame(place, other)));
  return [...updated, ...added].slice(-KEPT);
}

/**
 * The secrets that hold this browser's places at online tables, oldest first. One that the server
 * does not know is kept all the same: the server may yet be restored from a backup.
 */
export const places = createSlot<readonly Place[]>({
  name: 'online-places',
  label: 'seats at online tables',
  version: 1,
  schema: v.array(placeSchema),
  initial: [],
  merge,
});

export function rememberPlace(place: Place): void {
  places.update((before) => merge(before, [place]));
}

/**
 * A seat before a watcher's place, and then the oldest first, so that a host who tries out the
 * link made for someone else still comes back to their own seat.
 */
export function bestFirst(all: readonly Place[]): Place[] {
  return [...all].sort((one, other) => Number(other.seated) - Number(one.seated));
}
