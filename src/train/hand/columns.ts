import { cellsOf } from '../../core/sheet.ts';

export const CELL_BREAK = /[\t,;|]/;

const HALF_COLUMN =
  /^(?:(?:left|right|top|bottom|high|low|first|second|from|to|[abxy])(?: ?(?:end|side|half|pips))?|(?:end|side|half|pips?|value) ?(?:[12ab]|left|right))$/;
const TILE_COLUMN = /^(?:tile|domino|bone)(?:e?s)?$/;

/** Of some headings or JSON keys, the two that name a tile's halves, or the one that names it. */
export function tileColumns(headings: readonly string[]): number[] | null {
  const names = headings.map((name) => name.toLowerCase().replaceAll('_', ' ').trim());
  const matching = (pattern: RegExp): number[] =>
    names.flatMap((name, column) => (pattern.test(name) ? [column] : []));
  const [halves, tiles] = [matching(HALF_COLUMN), matching(TILE_COLUMN)];
  if (halves.length === 2) return halves;
  return tiles.length === 1 ? tiles : null;
}

/** For a header that names the tile's columns, how to keep only those of a row. */
export function columnsUnder(header: string): ((row: string) => string) | null {
  const delimiter = CELL_BREAK.exec(header)?.[0];
  if (!delimiter) return null;
  const headings = cellsOf(header, delimiter);
  const kept = tileColumns(headings);
  if (!kept || headings.filter((heading) => heading.trim()).length < 2) return null;
  return (row) => {
    const cells = cellsOf(row, delimiter);
    return cells.length === headings.length ? kept.map((column) => cells[column]).join(',') : row;
  };
}
