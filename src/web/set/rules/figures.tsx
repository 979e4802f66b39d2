import type { JSX } from 'preact';
import { capitalised, listed } from '../../../core/words.ts';
import {
  type Attribute,
  attributeName,
  type Card as Code,
  cardWith,
  thirdCard,
  VALUES,
} from '../../../set/card.ts';
import { kindName, whyNotASet } from '../../../set/explain.ts';
import { kindOf, type Triple } from '../../../set/sets.ts';
import { Icon } from '../../shell/Icon.tsx';
import { Card, CardRow } from '../cards/Card.tsx';

/** Three cards that differ in nothing else. */
export function AttributeFigure({ attribute }: { readonly attribute: Attribute }): JSX.Element {
  const cards = [0, 1, 2].map((digit) =>
    cardWith((name) => (name === attribute ? digit : Number(name !== 'number'))),
  );
  return (
    <figure>
      <CardRow cards={cards} />
      <figcaption>
        <b>{capitalised(attributeName(attribute))}:</b> {listed(VALUES[attribute], 'or')}
      </figcaption>
    </figure>
  );
}

/** Three cards, judged by the game's own rules. */
export function Example({ cards }: { readonly cards: Triple }): JSX.Element {
  const reasons = whyNotASet(cards).map(({ text }) => text);
  const isSet = reasons.length === 0;
  return (
    <figure>
      <CardRow cards={cards} />
      <figcaption>
        <b class={isSet ? 'set-rules-yes' : 'set-rules-no'}>
          <Icon name={isSet ? 'check' : 'close'} />
          {isSet ? 'A set.' : 'Not a set.'}
        </b>{' '}
        {isSet ? `${capitalised(kindName(kindOf(cards)))}.` : reasons.join(' ')}
      </figcaption>
    </figure>
  );
}

interface CompletionProps {
  readonly pair: readonly [Code, Code];
  readonly caption: string;
}

/** Two cards, and the one that completes them. */
export function Completion({ pair, caption }: CompletionProps): JSX.Element {
  return (
    <figure>
      <div class="set-rules-completion">
        <Card card={pair[0]} />
        <Card card={pair[1]} />
        <span>need</span>
        <Card card={thirdCard(...pair)} />
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
