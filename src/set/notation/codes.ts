import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/words.ts';
import { type Card, isCard } from '../card.ts';

/** "1. 17", "1) 17", "(1) 17" and "[1] 17". */
const LIST_MARK = /[([]?\b\d{1,3}[.)\]]\s{1,9}(?=["']?\d)/g;

/** The cards on a line of codes. */
export function cardsInCodes(line: string): Result<Card[]> {
  const isNumbered = line.trimStart().search(LIST_MARK) === 0;
  const text = isNumbered ? line.replace(LIST_MARK, ' ') : line;
  // A minus sign belongs to a number, where a dash between two only separates them.
  const items = text.match(/(?:(?<![\p{L}\d])[-−](?=\d))?[\p{L}\d]+(?:\.\d+)?/gu) ?? [];
  const codes = items.filter((item) => !/^(and|cards?|codes?)$/i.test(item));
  // Four digits, as in 0012, are more likely a card's attributes than its code.
  const wrong = codes.find((item) => !/^\d{1,3}$/.test(item) || !isCard(Number(item)));
  return wrong === undefined
    ? ok(codes.map(Number))
    : refuse('bad-code', `${quoted(wrong)} is not a card. Codes run from 0 to 80.`);
}
