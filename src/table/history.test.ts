import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from './history.ts';

test('reads as one list from any point, and fetches only the chapters that it needs', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.integer())), fc.nat(60), (chapters, index) => {
      const fetched: unknown[] = [];
      const history = new History<number>((items) => () => {
        fetched.push(items);
        return items;
      });
      for (const chapter of chapters) {
        history.startChapter();
        for (const item of chapter) history.add(item);
      }
      expect(history.length).toBe(chapters.flat().length);
      expect(history.slice(history.chapterStart)).toEqual(chapters.at(-1) ?? []);
      expect(fetched).toEqual([]);
      expect(history.slice(index)).toEqual(chapters.flat().slice(index));
    }),
  );
});
