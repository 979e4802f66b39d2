import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../core/list.ts';
import type { Tile } from '../../../train/tile.ts';
import { END, foldTrain } from './fold.ts';
import { type Box, layoutTrains, leastHeight, pointOn } from './layout.ts';

const trainOf = (doubles: readonly boolean[]) => doubles.map((double): Tile => [1, double ? 1 : 2]);
const trains = fc.array(fc.boolean(), { maxLength: 30 }).map(trainOf);

describe('foldTrain', () => {
  test('folds the middle of a long train, and keeps more of its newest tiles', () => {
    const { shown, fold } = foldTrain(trainOf(range(25).map(() => false)), 400, 30);
    expect(shown.map(({ index }) => index)).toEqual([0, 21, 22, 23, 24]);
    expect(fold?.count).toBe(20);
  });

  test('keeps the open end on the track, and accounts for every tile where there is a fold', () => {
    const lengths = fc.integer({ min: END, max: 900 });
    fc.assert(
      fc.property(trains, lengths, fc.integer({ min: 22, max: 42 }), (tiles, length, half) => {
        const { shown, fold, end } = foldTrain(tiles, length, half);
        expect(end + END / 2).toBeLessThanOrEqual(length);
        if (fold) expect(shown.length + fold.count).toBe(tiles.length);
        if (shown.length > 0) expect(shown.at(-1)?.index).toBe(tiles.length - 1);
      }),
    );
  });
});

describe('layoutTrains', () => {
  test.each([
    [1140, 680, 5, 'hub'],
    [1000, 390, 11, 'hub'],
    [360, 300, 5, 'lanes'],
    [360, 250, 11, 'grid'],
  ])('on %i by %i, %i trains lie as %s', (width, height, count, kind) => {
    expect(layoutTrains({ width, height, text: 1 }, count).kind).toBe(kind);
  });

  test('every open end and plate is on the table, and none lies under another', () => {
    const table = fc.record({
      width: fc.integer({ min: 300, max: 2400 }),
      height: fc.integer({ min: 100, max: 1400 }),
      text: fc.constantFrom(1, 1.45, 2),
    });
    const everyTrain = fc.array(trains, { minLength: 3, maxLength: 11 });
    const apart = (a: Box, b: Box) =>
      Math.max(
        a.x - b.x - b.width,
        b.x - a.x - a.width,
        a.y - b.y - b.height,
        b.y - a.y - a.height,
      ) > -1;
    fc.assert(
      fc.property(table, everyTrain, (room, laid) => {
        const size = { ...room, height: Math.max(room.height, leastHeight(room, laid.length)) };
        const { tracks, half } = layoutTrains(size, laid.length);
        const ends = tracks.map((track, index) =>
          pointOn(track, foldTrain(laid[index]!, track.length, half).end),
        );
        const plates = tracks.map(({ plate }) => plate);
        const discs = ends.map(({ x, y }) => ({ x: x - 22, y: y - 22, width: 44, height: 44 }));
        const boxes = [...plates, ...discs];
        const outside = boxes.filter(
          ({ x, y, width, height }) =>
            x < 0 || y < 0 || x + width > size.width || y + height > size.height,
        );
        expect(outside).toEqual([]);
        expect(
          plates.filter((plate) => boxes.some((box) => box !== plate && !apart(plate, box))),
        ).toEqual([]);
        const crowded = ends.filter((end) =>
          ends.some((other) => other !== end && Math.hypot(end.x - other.x, end.y - other.y) < 44),
        );
        expect(crowded).toEqual([]);
      }),
      { numRuns: 500 },
    );
  });
});
