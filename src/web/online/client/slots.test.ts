import { expect, it, vi } from 'vitest';
import stored from '../../../../test/fixtures/online-slots-v1.json' with { type: 'json' };

const storage = new Map(
  Object.entries(stored).map(([name, value]) => [`parlour:${name}`, JSON.stringify(value)]),
);
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('document', new EventTarget());
vi.stubGlobal('localStorage', {
  getItem: (key: string) => storage.get(key) ?? null,
  setItem: (key: string, text: string) => storage.set(key, text),
});
const { bestFirst, forgetMember, memberships, rememberMembership, rememberRematch } = await import(
  './memberships.ts'
);
const { bookmarkOf, moveBookmark } = await import('./bookmarks.ts');

it('opens the memberships that the first release stored, and prefers the oldest seat', () => {
  const [watching, seated] = stored['online-places'].data;
  const borrowed = { code: 'K7MXP4', token: 'a'.repeat(32), seated: true };
  rememberMembership(borrowed);
  rememberMembership(seated!);
  expect(bestFirst(memberships.value)).toEqual([seated, borrowed, watching]);
});

it("forgets each of a person's tokens at every table that it opens, and for good", () => {
  const before = memberships.value;
  const place = { code: 'CDFHJK', token: 'b'.repeat(32), seated: true, member: 'bo' };
  rememberMembership(place);
  rememberMembership({ ...place, token: 'c'.repeat(32) });
  rememberMembership({ code: 'MNPRTV', token: place.token, seated: true });
  expect(memberships.value).toHaveLength(before.length + 3);
  forgetMember('bo');
  rememberRematch(place, 'WXY347');
  expect(memberships.value).toEqual(before);
});

it('opens the bookmarks that the first release stored, and moves one part at a time', () => {
  moveBookmark('K7MXP4', { notes: 9 });
  expect(bookmarkOf('K7MXP4')).toEqual({ code: 'K7MXP4', events: 41, notes: 9 });
});
