import type { JSX } from 'preact';
import { cardOf } from '../../set/card.ts';
import { Card } from '../set/cards/Card.tsx';
import { Domino } from '../train/art/Domino.tsx';
import { Locomotive } from '../train/art/Locomotive.tsx';

export function TrainStillLife(): JSX.Element {
  return (
    <div class="still-life still-life-train" aria-hidden="true">
      <Domino tile={[9, 5]} angle={-3} />
      <Domino tile={[5, 5]} upright angle={2} />
      <Domino tile={[5, 3]} angle={3} />
      <Domino tile={[3, 8]} angle={-4} />
      <Locomotive />
    </div>
  );
}

const A_SET = [
  cardOf({ number: 'one', shape: 'diamond', color: 'red', fill: 'solid' }),
  cardOf({ number: 'two', shape: 'swirl', color: 'green', fill: 'hatched' }),
  cardOf({ number: 'three', shape: 'oval', color: 'blue', fill: 'empty' }),
];

export function SetStillLife(): JSX.Element {
  return (
    <div class="still-life still-life-set" aria-hidden="true">
      {A_SET.map((card) => (
        <Card key={card} card={card} />
      ))}
    </div>
  );
}
