import { expect, it, vi } from 'vitest';
import stored from '../../../test/fixtures/online-slots-v1.json' with { type: 'json' };

const storage = new Map(
  Object.entries(stored).map(([name, value]) => [`parlour:${name}`, JSON.stringify(value)]),
);
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('localStorage', {
  getItem: (key: string) => storage.get(key) ?? null,
  setItem: (key: string, text: string) => storage.set(key, text),
});
const { bestFirst, places, rememberPlace } = await import('./places-slot.ts');
const { bookmarkOf, moveBookmark } = await import('./bookmarks-slot.ts');

it('opens the places that the first release stored, and prefers the oldest seat', () => {
  const [watching, seated] = stored['online-places'].data;
  const borrowed = { code: 'K7MXP4', token: 'a'.repeat(32), seated: true };
  rememberPlace(borrowed);
  rememberPlace(seated!);
  expect(bestFirst(places.value)).toEqual([seated, borrowed, watching]);
});

it('opens the bookmarks that the first release stored, and moves one part at a time', () => {
  moveBookmark('K7MXP4', { notes: 9 });
  expect(bookmarkOf('K7MXP4')).toEqual({ code: 'K7MXP4', events: 41, notes: 9 });
});
