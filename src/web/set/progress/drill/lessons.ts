import { type Card, cardOf, type Features } from '../../../../set/card.ts';
import type { Question } from './questions.ts';

export interface Lesson extends Question {
  readonly text: string;
}

function card(
  words: `${Features['number']} ${Features['color']} ${Features['fill']} ${Features['shape']}`,
): Card {
  const [number, color, fill, shape] = words.split(' ');
  return cardOf({ number, color, fill, shape } as Features);
}

/** Each adds one idea. Colour comes late, and no early lesson depends on seeing it. */
export const LESSONS: readonly Lesson[] = [
  {
    text: 'A set is three cards that go together. These are alike, except in number. One, two, and then?',
    pair: [card('one red solid oval'), card('two red solid oval')],
    options: [card('one red empty diamond'), card('three red solid oval')],
  },
  {
    text: 'Now the shapes change. A set cannot have just two of a shape, so find the third shape.',
    pair: [card('one blue solid oval'), card('one blue solid diamond')],
    options: [
      card('one blue solid swirl'),
      card('two blue solid oval'),
      card('three blue solid diamond'),
    ],
  },
  {
    text: 'Shapes are empty, solid or hatched with lines. That is their fill. Find the third fill, and keep the rest the same.',
    pair: [card('two green empty diamond'), card('two green solid diamond')],
    options: [
      card('two green hatched oval'),
      card('one green hatched diamond'),
      card('two green hatched diamond'),
    ],
  },
  {
    text: 'There are three colours too. Find the third colour, and keep the rest the same.',
    pair: [card('three red solid swirl'), card('three blue solid swirl')],
    options: [
      card('three red empty swirl'),
      card('three green solid swirl'),
      card('two green solid swirl'),
    ],
  },
  {
    text: 'Here is the whole rule. Number, shape, colour and fill must each be all the same or all different. This time two things change.',
    pair: [card('one blue empty oval'), card('two blue empty swirl')],
    options: [
      card('three blue empty diamond'),
      card('three blue empty oval'),
      card('two blue empty diamond'),
    ],
  },
  {
    text: 'Check one thing at a time. If these two match, yours must match. If they differ, yours must differ from both.',
    pair: [card('two red solid diamond'), card('two green hatched oval')],
    options: [
      card('two blue solid swirl'),
      card('one blue empty swirl'),
      card('two blue empty swirl'),
    ],
  },
  {
    text: 'The last one. Cards that are different in every way make a set too.',
    pair: [card('one green solid swirl'), card('three red empty diamond')],
    options: [
      card('two blue solid oval'),
      card('two blue hatched oval'),
      card('two blue hatched diamond'),
    ],
  },
];
