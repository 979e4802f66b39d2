import { ATTRIBUTES, type Attribute } from '../card.ts';

/** For each attribute, the words for its digits 0, 1 and 2. Plurals are understood. */
const WORDS: Readonly<Record<Attribute, readonly [string, string, string]>> = {
  number: ['one single', 'two double', 'three triple'],
  shape: [
    'oval pill capsule ellipse stadium',
    'swirl squiggle squiggly squigglies squigle wave wavy wiggle tilde worm peanut bean',
    'diamond rhombus rhombi lozenge',
  ],
  color: ['red', 'blue purple violet', 'green'],
  fill: [
    'empty open hollow outline outlined clear blank unfilled unshaded none',
    'solid filled full',
    'hatched hatch crosshatched striped stripe stripy stripey stripped shaded lined hashed',
  ],
};

/** What a column of each attribute may be headed. */
const HEADINGS: Readonly<Record<Attribute, string>> = {
  number: 'number num count quantity qty amount',
  shape: 'shape symbol form',
  color: 'color colour',
  fill: 'fill filling shading shade pattern texture style',
};

/** Words that may stand among a card's own and say nothing about it. */
const FILLERS = 'card row and of with in the x coloured colored shaped';

export interface Meaning {
  readonly attribute: Attribute;
  readonly digit: number;
}

function lookUp<T>(entries: readonly (readonly [string, T])[]): (word: string) => T | undefined {
  const table = new Map(
    entries.flatMap(([words, value]) => words.split(' ').map((word) => [word, value] as const)),
  );
  return (word) =>
    table.get(word) ?? table.get(word.replace(/s$/, '')) ?? table.get(word.replace(/es$/, ''));
}

/** Each of these takes one word in lower case. */
export const meaningOf = lookUp<Meaning>(
  ATTRIBUTES.flatMap((attribute) =>
    WORDS[attribute].map((words, digit) => [words, { attribute, digit }] as const),
  ),
);

export const headedBy = lookUp(ATTRIBUTES.map((attribute) => [HEADINGS[attribute], attribute]));

export const isFiller = lookUp([FILLERS, ...Object.values(HEADINGS)].map((words) => [words, true]));
