import { range } from '../../../core/list.ts';
import type { Point } from '../../../train/scatter/collision.ts';
import type { Size } from '../../shell/use-size.ts';
import { END, FOLD } from './fold.ts';

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The straight line that one train lies along. */
export interface Track {
  readonly from: Point;
  /** Degrees clockwise from pointing right. */
  readonly angle: number;
  readonly length: number;
  /** Its owner's name plate. */
  readonly plate: Box;
}

export interface Layout {
  readonly kind: 'hub' | 'lanes' | 'grid';
  /** A tile's short side. */
  readonly half: number;
  readonly hub: (Point & { readonly radius: number }) | null;
  /** The viewer's first, then in playing order, and the Mexican train last. */
  readonly tracks: readonly Track[];
}

const MARGIN = 6;
const RADIANS = Math.PI / 180;
const SMALLEST_HALF = 22;
const NARROWEST_PLATE = 62;
const WIDE = 700;
const HUB_PLATE = { width: 136, height: 54 };

/** Plates grow with the text, but only so far: they must leave room for the trains. */
export function plateScale({ width, text }: Size): number {
  return Math.min(text, width < WIDE ? 1.25 : 1.5);
}

export function pointOn({ from, angle }: Pick<Track, 'from' | 'angle'>, distance: number): Point {
  return {
    x: from.x + Math.cos(angle * RADIANS) * distance,
    y: from.y + Math.sin(angle * RADIANS) * distance,
  };
}

/** Spokes to one side of the hub. On a wide table they lean toward the corners, to be long. */
function fan(count: number, { width, height }: Size, atLeast = 0): number[] {
  if (count === 1) return [0];
  const even = 90 - 90 / count;
  const corner = Math.atan2(height - 60, width - 160) / RADIANS;
  const widest =
    height > width * 0.8 ? even : Math.min(even, Math.max(corner, atLeast, (count - 1) * 11.5));
  return range(count).map((index) => widest * ((2 * index) / (count - 1) - 1));
}

/** Straight spokes from the hub to plates round the edge of the table. */
function spokeLayout(size: Size, count: number): Layout | null {
  const centre = { x: size.width / 2, y: size.height / 2 };
  const width = HUB_PLATE.width * plateScale(size);
  const height = HUB_PLATE.height * plateScale(size);
  if (size.height < 6 * height) return null;
  // An odd spoke points right. If that side is the fuller, it spreads out to balance the wheel.
  const onLeft = count % 2 === 0 ? count / 2 : 2 * Math.round(count / 4);
  const left = fan(onLeft, size);
  const right = fan(count - onLeft, size, count > 2 * onLeft ? 50 : 0);
  const angles = [...left.map((angle) => angle + 180), ...right];
  const spokes = angles.map((angle) => {
    const toEdge = (x: number, y: number): number =>
      Math.min(x / Math.abs(Math.cos(angle * RADIANS)), y / Math.abs(Math.sin(angle * RADIANS)));
    const plateAt = toEdge(centre.x - width / 2 - 2 * MARGIN, centre.y - height / 2 - 2 * MARGIN);
    const { x, y } = pointOn({ from: centre, angle }, plateAt);
    const plate = { x: x - width / 2, y: y - height / 2, width, height };
    return { angle, plate, reach: plateAt - toEdge(width / 2 + END / 2, height / 2 + END / 2) };
  });
  const reach = Math.min(...spokes.map((spoke) => spoke.reach));
  const half = Math.round(Math.max(28, Math.min(34, reach / 10.5), Math.min(44, reach / 12)));
  // Neighbouring trains start far enough out to clear each other's crosswise doubles.
  const step = ([first = 0, second = 90]: number[]): number => (second - first) * RADIANS;
  const between = Math.min(step(left), step(right));
  const inner = Math.max(1.7 * half, (1.6 * half) / between);
  if (reach - inner < END / 2 + FOLD + 4 * half + 8) return null;
  const tracks = spokes.map(({ angle, plate, reach }) => ({
    from: pointOn({ from: centre, angle }, inner),
    angle,
    length: reach - inner + END / 2,
    plate,
  }));
  return {
    kind: 'hub',
    half,
    hub: { ...centre, radius: Math.max(1.65 * half, 0.75 * inner) },
    tracks,
  };
}

/** For a table too low for spokes: the tracks fan out of the hub, and then run level. */
function sidingLayout(size: Size, count: number): Layout | null {
  const centre = { x: size.width / 2, y: size.height / 2 };
  const left = Math.ceil(count / 2);
  const row = Math.min(size.height / left, 130);
  const width = HUB_PLATE.width * plateScale(size);
  const height = HUB_PLATE.height * plateScale(size);
  const inner = 60 + 8 * left;
  const length = centre.x - inner - width - MARGIN;
  const forThreeTiles = Math.max(28, (length - END - FOLD) / 6 - 1);
  const half = Math.floor(Math.min(36, row / 2 - 1, forThreeTiles));
  if (row < height + 4 || length < END + FOLD + 4 * half + 8) return null;
  const tracks = range(count).map((index) => {
    const onLeft = index < left;
    const rowsDown = onLeft ? (left - 1) / 2 - index : index - left - (count - left - 1) / 2;
    const y = centre.y + rowsDown * row;
    const x = onLeft ? MARGIN : size.width - MARGIN - width;
    const from = { x: centre.x + (onLeft ? -inner : inner), y };
    return {
      from,
      angle: onLeft ? 180 : 0,
      length,
      plate: { x, y: y - height / 2, width, height },
    };
  });
  return { kind: 'hub', half, hub: { ...centre, radius: 52 }, tracks };
}

function shortestRow(size: Size): number {
  return Math.max(END, 44 * plateScale(size));
}

function mostColumns({ width }: Size): number {
  return Math.max(1, Math.floor((width - MARGIN) / (END + NARROWEST_PLATE + MARGIN)));
}

/** The height below which even a grid of open ends does not fit. */
export function leastHeight(size: Size, count: number): number {
  return Math.ceil(Math.ceil(count / mostColumns(size)) * shortestRow(size));
}

/** Lanes in as few columns as fit. Where they get too short for a tile, that is the grid. */
function laneLayout(size: Size, count: number): Layout {
  const mostRows = Math.max(1, Math.floor(size.height / shortestRow(size)));
  const columns = Math.min(Math.ceil(count / mostRows), mostColumns(size));
  const rows = Math.ceil(count / columns);
  const row = Math.max(shortestRow(size), Math.min(size.height / rows, 84));
  const top = Math.max(0, (size.height - rows * row) / 2);
  const cell = (size.width - MARGIN) / columns - MARGIN;
  const usualPlate = (cell > 480 ? 124 : cell > 240 ? 86 : 72) * plateScale(size);
  const showsTiles = cell - usualPlate >= END + 2 * SMALLEST_HALF + 4;
  const width = showsTiles ? usualPlate : cell - END;
  const height = Math.min(row - 4, 52 * plateScale(size));
  const length = cell - width;
  const tracks = range(count).map((index) => {
    const x = MARGIN + Math.floor(index / rows) * (cell + MARGIN);
    const y = top + ((index % rows) + 0.5) * row;
    const plate = { x, y: y - height / 2, width, height };
    return { from: { x: x + width, y }, angle: 0, length, plate };
  });
  const half = Math.max(SMALLEST_HALF, Math.floor(Math.min(row / 2 - 1, (length - END) / 7.5)));
  return { kind: showsTiles ? 'lanes' : 'grid', half, hub: null, tracks };
}

/** Where `count` trains lie on a table of this size, with every open end in sight. */
export function layoutTrains(size: Size, count: number): Layout {
  const hub = size.width >= WIDE && (spokeLayout(size, count) ?? sidingLayout(size, count));
  return hub || laneLayout(size, count);
}
