export interface Cells {
  /** A tile's short side. */
  readonly half: number;
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
}

const LARGEST_HALF = 50;
const SMALLEST_HALF = 32;
const FINGER = 44;

/** The largest tiles of which `count` fit the room. If none do, the smallest, and the rack scrolls. */
export function cellsFor(count: number, roomWidth: number, roomHeight: number): Cells {
  for (let half = LARGEST_HALF; ; half--) {
    const width = 2 * half + Math.floor(half / 6);
    const height = Math.max(FINGER, half + 12);
    const columns = Math.max(1, Math.min(count, Math.floor(roomWidth / width)));
    const rows = Math.ceil(count / columns);
    if (rows * height <= roomHeight || half === SMALLEST_HALF) {
      return { half, width, height, columns, rows };
    }
  }
}
