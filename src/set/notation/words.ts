import { ok, type Result, refuse } from '../../core/result.ts';
import { listed, quoted } from '../../core/words.ts';
import { ATTRIBUTES, type Attribute, attributeName, type Card, cardWith } from '../card.ts';
import type { Token } from './tokens.ts';

function attributeOf({ type, meaning }: Token): Attribute | undefined {
  return type === 'numeral' ? 'number' : meaning?.attribute;
}

function countOf(tokens: readonly Token[], attribute: Attribute): number {
  return tokens.filter((token) => attributeOf(token) === attribute).length;
}

/** How many cards a line describes, going by the middle one of its other three attributes. */
function cardCount(tokens: readonly Token[]): number {
  const counts = ATTRIBUTES.slice(1).map((attribute) => countOf(tokens, attribute));
  return counts.sort((one, other) => one - other)[1] || 1;
}

/** Whether a line begins with a number that its cards do not need, as in "7 two red solid ovals". */
export function hasListNumber(tokens: readonly Token[]): boolean {
  return tokens[0]?.type === 'numeral' && countOf(tokens, 'number') > cardCount(tokens);
}

function withoutListNumbers(tokens: readonly Token[], isNumbered: boolean): readonly Token[] {
  const cards = cardCount(tokens);
  const isEachNumbered = cards > 1 && tokens.length === cards * (ATTRIBUTES.length + 1);
  const startsCard = (index: number): boolean => index % (ATTRIBUTES.length + 1) === 0;
  if (isEachNumbered) {
    return tokens.filter(({ type }, index) => !(type === 'numeral' && startsCard(index)));
  }
  const isListed = hasListNumber(tokens) || (isNumbered && tokens[0]?.type === 'numeral');
  return isListed ? tokens.slice(1) : tokens;
}

function incomplete(card: ReadonlyMap<Attribute, Token>): Result<never> {
  const written = [...card.values()].map(({ text }) => text).join(' ');
  const missing = ATTRIBUTES.filter((attribute) => !card.has(attribute)).map(attributeName);
  return refuse('missing-attribute', `${quoted(written)} has no ${listed(missing, 'or')}.`);
}

function twice(attribute: Attribute, one: Token, other: Token): Result<never> {
  const both = `${quoted(one.text)} and ${quoted(other.text)}`;
  return refuse('two-values', `one card has two ${attributeName(attribute)}s, ${both}.`);
}

/**
 * The cards that one line describes, each in four words in any order. In a numbered list, a number
 * that begins the line is never taken for a card's own.
 */
export function cardsInWords(line: readonly Token[], isNumbered = false): Result<Card[]> {
  const unknown = line.find(({ type }) => type === 'unknown');
  if (unknown) {
    return refuse(
      'unknown-word',
      `${quoted(unknown.text)} is not a number, shape, colour or fill.`,
    );
  }
  const tokens = withoutListNumbers(line, isNumbered);
  const cards: Card[] = [];
  const card = new Map<Attribute, Token>();
  let previous = new Map(card);
  for (const token of tokens) {
    if (!token.meaning) {
      return refuse('bad-number', `a card has 1, 2 or 3 shapes, not ${quoted(token.text)}.`);
    }
    const { attribute } = token.meaning;
    const earlier = card.get(attribute);
    if (earlier) {
      const isOneTooMany = tokens.length % ATTRIBUTES.length === 1;
      return isOneTooMany ? twice(attribute, earlier, token) : incomplete(card);
    }
    card.set(attribute, token);
    if (card.size < ATTRIBUTES.length) continue;
    cards.push(cardWith((name) => card.get(name)?.meaning?.digit ?? 0));
    previous = new Map(card);
    card.clear();
  }
  const [spare] = card;
  if (!spare) return ok(cards);
  const earlier = card.size === 1 && previous.get(spare[0]);
  return earlier ? twice(spare[0], earlier, spare[1]) : incomplete(card);
}
