import { type Card, cardOf, type Features } from '../../../../set/card.ts';
import * as t from '../../../../words/compiled/text/set/drill.ts';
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
    text: t.numberLesson,
    pair: [card('one red solid oval'), card('two red solid oval')],
    options: [card('one red empty diamond'), card('three red solid oval')],
  },
  {
    text: t.shapeLesson,
    pair: [card('one blue solid oval'), card('one blue solid diamond')],
    options: [
      card('one blue solid swirl'),
      card('two blue solid oval'),
      card('three blue solid diamond'),
    ],
  },
  {
    text: t.fillLesson,
    pair: [card('two green empty diamond'), card('two green solid diamond')],
    options: [
      card('two green hatched oval'),
      card('one green hatched diamond'),
      card('two green hatched diamond'),
    ],
  },
  {
    text: t.colourLesson,
    pair: [card('three red solid swirl'), card('three blue solid swirl')],
    options: [
      card('three red empty swirl'),
      card('three green solid swirl'),
      card('two green solid swirl'),
    ],
  },
  {
    text: t.ruleLesson,
    pair: [card('one blue empty oval'), card('two blue empty swirl')],
    options: [
      card('three blue empty diamond'),
      card('three blue empty oval'),
      card('two blue empty diamond'),
    ],
  },
  {
    text: t.methodLesson,
    pair: [card('two red solid diamond'), card('two green hatched oval')],
    options: [
      card('two blue solid swirl'),
      card('one blue empty swirl'),
      card('two blue empty swirl'),
    ],
  },
  {
    text: t.differentLesson,
    pair: [card('one green solid swirl'), card('three red empty diamond')],
    options: [
      card('two blue solid oval'),
      card('two blue hatched oval'),
      card('two blue hatched diamond'),
    ],
  },
];
