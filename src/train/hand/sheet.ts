import { linesOf } from '../../core/text.ts';
import { readLine, tidied, type Written, withoutWords } from './line.ts';

export type Placed = Written & { readonly line?: number };

/** A spreadsheet's "#REF!" is no comment, and nor is a column headed "#". */
const COMMENT = /(?:^|\s)(?:#(?![A-Z/]{3}|[\t,;])|\/\/).*/;
/** Only words that introduce a hand: "Engine: 12-12" is not a tile in it. */
const LABEL =
  /^[\s"]*(?:[\p{L}'"]{1,20} )?(?:hand|tiles?|domino(?:es)?|bones?|drawn)(?:(?: \d+)?: | ?[:=]| (?=[\d[(]))/iu;
const DATE_OR_TIME =
  /\d{4}([-/.])\d\d?\1\d\d?(?:[ T]\d\d?:\d\d(?::\d\d)?)?|\d\d?([-/.])\d\d?\2\d{4}/g;
const CELL_BREAK = /[\t,;|]/;

const HALF_COLUMN =
  /^(?:(?:left|right|top|bottom|high|low|first|second|from|to|[abxy])(?: ?(?:end|side|half|pips))?|(?:end|side|half|pips?|value) ?(?:[12ab]|left|right))$/;
const TILE_COLUMN = /^(?:tile|domino|bone)(?:e?s)?$/;

/** Words with nothing among them that could be a tile, whole or spoilt: a title or a header. */
function isHeading(line: string): boolean {
  const text = line.replace(DATE_OR_TIME, '').replace(/double-(?=\d)/gi, 'double ');
  const labelled =
    LABEL.test(line) && readLine(line.replace(LABEL, '')).some((each) => 'halves' in each);
  return (
    !labelled &&
    /\p{L}/u.test(withoutWords(line)) &&
    !/\d ?[-|:/] ?\d|\d,\d|\b\d\d? \d\d?\b|\d\]|\d[-|:/]\p{L}|\p{L}[-|/]\d/u.test(text) &&
    !text.split(CELL_BREAK).some((cell) => /^[\s"]*\d[\d ]*"?\s*$/.test(cell.slice(0, 20)))
  );
}

/** For a header that names other columns too, how to keep only those of the tile. */
function columnsUnder(header: string): ((row: string) => string) | null {
  const separator = CELL_BREAK.exec(header)?.[0];
  if (!separator) return null;
  const names = header
    .split(separator)
    .map((name) => name.toLowerCase().replace(/["_]/g, ' ').trim());
  const matching = (pattern: RegExp): number[] =>
    names.flatMap((name, column) => (pattern.test(name) ? [column] : []));
  const [halves, tiles] = [matching(HALF_COLUMN), matching(TILE_COLUMN)];
  const kept = halves.length === 2 ? halves : tiles;
  if (halves.length !== 2 && (tiles.length !== 1 || names.filter(Boolean).length < 2)) return null;
  return (row) => {
    const cells = row.split(separator);
    return cells.length === names.length ? kept.map((column) => cells[column]).join(',') : row;
  };
}

/** What a typed list or a spreadsheet holds, line by line, without its titles and comments. */
export function* readSheet(text: string): Generator<Placed> {
  let header: string | null = null;
  let columns: ReturnType<typeof columnsUnder> = null;
  let begun = false;
  for (const [index, raw] of linesOf(text).entries()) {
    if (!/[\p{L}\p{N}]/u.test(raw)) continue;
    const line = tidied(raw).replace(COMMENT, '');
    if (line === header) continue;
    if (!begun && isHeading(line)) {
      header = line;
      columns = columnsUnder(line);
      continue;
    }
    for (const written of readLine(columns ? columns(line) : line.replace(LABEL, ''))) {
      begun = true;
      yield { ...written, line: index + 1 };
    }
  }
}
