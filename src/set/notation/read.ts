import { ok, type Result, refuse } from '../../core/result.ts';
import { parseJson } from '../../core/schema.ts';
import { linesOf, typedText } from '../../core/text.ts';
import { capitalised, counted, quoted } from '../../core/words.ts';
import { type Card, cardName } from '../card.ts';
import type { Triple } from '../sets.ts';
import { wantedColumns } from './columns.ts';
import { cardLines, type Line, lineAt, readerFor } from './lines.ts';

const FEWEST_CARDS = 3;

/** An object's values, without those that its keys show to be ids or notes. */
function wantedValues(item: object): unknown[] {
  const wanted = wantedColumns(Object.keys(item));
  return Object.values(item).filter((_, index) => wanted.length === 0 || wanted.includes(index));
}

function jsonLine(item: unknown, index: number): Line {
  const parts = typeof item === 'object' && item !== null ? wantedValues(item) : [item];
  const written = parts.map((part) => (typeof part === 'object' ? 'null' : String(part)));
  return lineAt(`Card ${index + 1}`, written.join(' '));
}

/** The cards of `generate`'s JSON or of a list of objects, or `null` for any other text. */
function jsonLines(text: string): Result<Line[]> | null {
  if (!/^(\{\s*"|\[\s*\{\s*")/.test(text)) return null;
  const json = parseJson(text, 'The input');
  if (json.ok) {
    const list = Array.isArray(json.value) ? json.value : (json.value as { cards?: unknown }).cards;
    return Array.isArray(list)
      ? ok(list.map(jsonLine))
      : refuse('malformed', 'The JSON has no list called "cards".');
  }
  const boards = linesOf(text).flatMap((line, index) => (/^\{"cards"/.test(line) ? [index] : []));
  if (boards[1] === undefined) return text.includes('"cards"') ? json : null;
  return refuse('many-boards', `Line ${boards[1] + 1}: a second board begins. Give one at a time.`);
}

function cardsOn(lines: readonly Line[]): Result<Card[]> {
  const read = readerFor(lines);
  const places = new Map<Card, string>();
  for (const line of lines) {
    const cards = read(line);
    if (!cards.ok) return refuse(cards.refusal.code, `${line.place}: ${cards.refusal.message}`);
    for (const card of cards.value) {
      const first = places.get(card);
      if (first) {
        const where = first === line.place ? 'there twice' : `a repeat of ${first.toLowerCase()}`;
        return refuse('repeated-card', `${line.place}: ${cardName(card)} (${card}) is ${where}.`);
      }
      places.set(card, line.place);
    }
  }
  return ok([...places.keys()]);
}

/** A board of 3 to 81 distinct cards, as codes, words, spreadsheet columns or JSON. */
export function readBoard(input: string | Uint8Array): Result<Card[]> {
  const text = typedText(input);
  if (!text.ok) return text;
  const lines = jsonLines(text.value.trim()) ?? cardLines(text.value);
  const cards = lines.ok ? cardsOn(lines.value) : lines;
  if (!cards.ok || cards.value.length >= FEWEST_CARDS) return cards;
  const found = cards.value.length === 0 ? 'no cards' : counted(cards.value.length, 'card');
  return refuse('too-few-cards', `The input holds ${found}. A board has at least ${FEWEST_CARDS}.`);
}

/** One card, as a code or in words. */
export function readCard(text: string): Result<Card> {
  const checked = typedText(text);
  if (!checked.ok) return checked;
  const line = lineAt('', checked.value);
  const cards = readerFor([line])(line);
  if (!cards.ok) return refuse(cards.refusal.code, capitalised(cards.refusal.message));
  const [card, another] = cards.value;
  return card !== undefined && another === undefined
    ? ok(card)
    : refuse('not-one-card', `${quoted(checked.value)} is not one card.`);
}

/** Three different cards, each written on its own. */
export function readThreeCards(written: readonly string[]): Result<Triple> {
  if (written.length !== 3) {
    const remedy = 'Put quotes round the words of each';
    return refuse('not-three', `Give three cards, not ${written.length}. ${remedy}.`);
  }
  const cards: Card[] = [];
  for (const [index, text] of written.entries()) {
    const card = readCard(text);
    if (!card.ok) return refuse(card.refusal.code, `Card ${index + 1}: ${card.refusal.message}`);
    const first = cards.indexOf(card.value);
    if (first >= 0) {
      const repeat = `${cardName(card.value)} is a repeat of card ${first + 1}`;
      return refuse('repeated-card', `Card ${index + 1}: ${repeat}.`);
    }
    cards.push(card.value);
  }
  return ok(cards as readonly Card[] as Triple);
}
