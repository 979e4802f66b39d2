import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { capitalised } from '../../../core/words.ts';
import { type Card as Code, cardOf, type Features, VALUES } from '../../../set/card.ts';
import { Choice, type Option } from '../../shell/fields.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { Card } from '../cards/Card.tsx';

interface Props {
  readonly chosen: readonly Code[];
  readonly onToggle: (card: Code) => void;
}

function optionsOf<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

/** Any of the 81 cards in three taps at most: number, colour, and one of nine. */
export function Picker({ chosen, onToggle }: Props): JSX.Element {
  const number = useSignal<Features['number']>('one');
  const color = useSignal<Features['color']>('red');
  const nine = VALUES.fill.flatMap((fill) =>
    VALUES.shape.map((shape) => cardOf({ number: number.value, color: color.value, shape, fill })),
  );
  return (
    <>
      <Choice
        label="Number"
        options={optionsOf(VALUES.number)}
        value={number.value}
        onChange={(value) => (number.value = value)}
      />
      <Choice
        label="Colour (purple counts as blue)"
        options={optionsOf(VALUES.color)}
        value={color.value}
        onChange={(value) => (color.value = value)}
      />
      <fieldset class="solver-cards solver-nine" aria-label="Cards to add">
        {nine.map((card) => (
          <button
            key={card}
            type="button"
            class="solver-card"
            aria-pressed={chosen.includes(card)}
            onClick={() => onToggle(card)}
          >
            <Card card={card} />
            {chosen.includes(card) && (
              <span class="solver-badge">
                <Icon name="check" />
              </span>
            )}
          </button>
        ))}
      </fieldset>
    </>
  );
}
