import { ok, type Result, refuse } from '../../core/result.ts';
import { typedText } from '../../core/text.ts';
import { HIGHEST_NUMBER, type Tile, tileIndex, tileText } from '../tile.ts';
import { readJson } from './json.ts';
import { readSheet } from './sheet.ts';

/**
 * A hand as people write it: `12-5`, `[12|5]`, `12:5`, `5/12`, "double six", JSON, or two
 * spreadsheet columns. The first thing wrong is refused by name and place.
 */
export function readHand(input: string | Uint8Array): Result<Tile[]> {
  const text = typedText(input);
  if (!text.ok) return text;
  const json = readJson(text.value);
  const hand: Tile[] = [];
  const places = new Map<number, string>();
  for (const written of json ?? readSheet(text.value)) {
    const place = `${'line' in written ? `line ${written.line}, ` : ''}tile ${hand.length + 1}`;
    if ('problem' in written) return refuse('not-a-tile', `At ${place}: ${written.problem}.`);
    const tile = written.halves;
    if (Math.max(...tile) > HIGHEST_NUMBER) {
      const problem = `${tileText(tile)} has a number over ${HIGHEST_NUMBER}`;
      return refuse('number-too-high', `At ${place}: ${problem}.`);
    }
    const earlier = places.get(tileIndex(tile));
    if (earlier) {
      return refuse('repeated-tile', `At ${place}: ${tileText(tile)} is repeated from ${earlier}.`);
    }
    places.set(tileIndex(tile), place);
    hand.push(tile);
  }
  return json || hand.length > 0
    ? ok(hand)
    : refuse('no-tiles', 'There are no tiles in the input. Write them like this: 12-5 5-3 3-3.');
}
