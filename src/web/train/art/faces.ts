import { at } from '../../../core/list.ts';

/** A colour for each number, all at least 4.5 to 1 against ivory. */
const COLOURS = [
  '#6b6355',
  '#0a7296',
  '#27772b',
  '#c4221f',
  '#7d4a1d',
  '#1c3fb0',
  '#a85a00',
  '#7b2fb5',
  '#00756b',
  '#b81a72',
  '#bb4012',
  '#26262b',
  '#5c6b00',
];

/** Each number's pips, row by row. `o` is a pip. */
const PATTERNS = [
  '',
  '... .o. ...',
  '..o ... o..',
  '..o .o. o..',
  'o.o ... o.o',
  'o.o .o. o.o',
  'ooo ... ooo',
  'ooo .o. ooo',
  'ooo o.o ooo',
  'ooo ooo ooo',
  'oooo o..o oooo',
  'oooo o.-o oooo',
  'oooo oooo oooo',
];

/** Pips as dots of a round-capped stroke, on a half that is 100 square. `-` is a centred pip. */
function pipPath(pattern: string): string {
  const dots = pattern.split(' ').flatMap((row, down) => {
    const step = row.length === 4 ? 20.5 : 26;
    return [...row].map((mark, across) => {
      const x = mark === '-' ? 50 : 50 + (across - (row.length - 1) / 2) * step;
      return mark === '.' ? '' : `M${x} ${24 + down * 26}h0`;
    });
  });
  return dots.join('');
}

const PIP_PATHS = PATTERNS.map(pipPath);

export function numberColour(number: number): string {
  return at(COLOURS, number);
}

export function pipsOf(number: number): { readonly path: string; readonly size: number } {
  return { path: at(PIP_PATHS, number), size: number > 9 ? 17 : 21 };
}
