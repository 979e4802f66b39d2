import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../core/list.ts';
import { capitalised } from '../../../core/words.ts';
import type { Difficulty } from '../../../set/difficulty.ts';
import {
  CARD_COUNTS,
  possibleDifficulties,
  possibleSetCounts,
  SMALL,
  STANDARD,
} from '../../../set/generate/recipe.ts';
import type { PuzzleConfig } from '../../../set/puzzle/types.ts';
import { Choice } from '../../shell/fields.tsx';

interface Size {
  readonly cards: number;
  readonly sets: number;
}

const SIZES = { standard: STANDARD, small: SMALL };

function numbered(values: readonly number[]): { value: number; label: number }[] {
  return values.map((value) => ({ value, label: value }));
}

function playableCounts(cards: number): number[] {
  return possibleSetCounts(cards).filter((sets) => sets > 0);
}

function nameOf({ cards, sets }: Size): keyof typeof SIZES | undefined {
  const names = ['standard', 'small'] as const;
  return names.find((name) => SIZES[name].cards === cards && SIZES[name].sets === sets);
}

interface Props {
  readonly config: PuzzleConfig;
  readonly onChange: (config: PuzzleConfig) => void;
}

/** Offers only boards that can exist: one choice pulls the others to the nearest that fits. */
export function PuzzleOptions({ config, onChange }: Props): JSX.Element {
  const { seats, cards = STANDARD.cards, sets = STANDARD.sets, difficulty } = config;
  const [askedForCustom, setAskedForCustom] = useState(false);
  const size = askedForCustom ? 'custom' : (nameOf({ cards, sets }) ?? 'custom');

  function change(changed: Partial<Size> & { difficulty?: Difficulty | undefined }): void {
    const wish = { cards, sets, difficulty, ...changed };
    const count = playableCounts(wish.cards).findLast((each) => each <= wish.sets) ?? 1;
    const grade = possibleDifficulties(wish.cards, count).find((each) => each === wish.difficulty);
    onChange({ seats, cards: wish.cards, sets: count, ...(grade && { difficulty: grade }) });
  }

  return (
    <div class="stack">
      <Choice<keyof typeof SIZES | 'custom'>
        label="Size"
        help={size === 'custom' ? undefined : `${cards} cards with ${sets} sets.`}
        options={(['standard', 'small', 'custom'] as const).map((value) => ({
          value,
          label: capitalised(value),
        }))}
        value={size}
        onChange={(value) => {
          setAskedForCustom(value === 'custom');
          if (value !== 'custom') change(SIZES[value]);
        }}
      />
      {size === 'custom' && (
        <>
          <Choice
            label="Cards"
            options={numbered(range(CARD_COUNTS.max + 1).slice(CARD_COUNTS.min))}
            value={cards}
            onChange={(value) => change({ cards: value })}
          />
          <Choice
            label="Sets"
            help={`No other number of sets can exist among ${cards} cards.`}
            options={numbered(playableCounts(cards))}
            value={sets}
            onChange={(value) => change({ sets: value })}
          />
        </>
      )}
      <Choice<Difficulty | undefined>
        label="Difficulty"
        help="An estimate: a set is usually easier to see when its cards are alike."
        options={[undefined, ...possibleDifficulties(cards, sets)].map((value) => ({
          value,
          label: capitalised(value ?? 'any'),
        }))}
        value={difficulty}
        onChange={(value) => change({ difficulty: value })}
      />
    </div>
  );
}
