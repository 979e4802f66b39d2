import * as v from 'valibot';
import { wholeNumber } from '../../core/schema.ts';
import { createSlot } from '../storage/slot.ts';

const KEPT = 50;

const bookmarkSchema = v.object({
  code: v.string(),
  /** How many events have been on screen. */
  events: wholeNumber(0),
  /** The number of the first note not yet read. */
  notes: wholeNumber(0),
});

type Bookmark = v.InferOutput<typeof bookmarkSchema>;

/** How far each table has been followed. Kept apart from the places, as it changes at every move. */
const bookmarks = createSlot<readonly Bookmark[]>({
  name: 'online-bookmarks',
  label: 'record of the online moves you have seen',
  version: 1,
  schema: v.array(bookmarkSchema),
  initial: [],
});

export function bookmarkOf(code: string): Bookmark | undefined {
  return bookmarks.value.find((bookmark) => bookmark.code === code);
}

export function moveBookmark(code: string, to: Partial<Bookmark>): void {
  bookmarks.update((all) => {
    const moved = { code, events: 0, notes: 0, ...all.find((old) => old.code === code), ...to };
    return [...all.filter((other) => other.code !== code), moved].slice(-KEPT);
  });
}
