import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../core/list.ts';
import { CARD_COUNTS, type Difficulty, SMALL, STANDARD } from '../../../set/board.ts';
import {
  nearestPossible,
  playableSetCounts,
  possibleDifficulties,
} from '../../../set/generate/recipe.ts';
import type { PuzzleConfig } from '../../../set/puzzle/types.ts';
import * as t from '../../../words/compiled/text/set/setup.ts';
import { Choice } from '../../shell/fields.tsx';

interface Size {
  readonly cards: number;
  readonly sets: number;
}

const SIZES = { standard: STANDARD, small: SMALL };

function numbered(values: readonly number[]): { value: number; label: number }[] {
  return values.map((value) => ({ value, label: value }));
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
    const { difficulty: grade, ...fitted } = nearestPossible(wish, playableSetCounts(wish.cards));
    onChange({ seats, ...fitted, ...(grade && { difficulty: grade }) });
  }

  return (
    <div class="stack">
      <Choice<keyof typeof SIZES | 'custom'>
        label={t.size}
        help={size === 'custom' ? undefined : t.sizeHelp({ cards, sets })}
        options={(['standard', 'small', 'custom'] as const).map((value) => ({
          value,
          label: t.sizeName({ size: value }),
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
            label={t.cards}
            options={numbered(range(CARD_COUNTS.max + 1).slice(CARD_COUNTS.min))}
            value={cards}
            onChange={(value) => change({ cards: value })}
          />
          <Choice
            label={t.sets}
            help={t.setsHelp({ cards })}
            options={numbered(playableSetCounts(cards))}
            value={sets}
            onChange={(value) => change({ sets: value })}
          />
        </>
      )}
      <Choice<Difficulty | undefined>
        label={t.difficulty}
        help={t.difficultyHelp}
        options={[undefined, ...possibleDifficulties(cards, sets)].map((value) => ({
          value,
          label: t.grade({ grade: value ?? 'any' }),
        }))}
        value={difficulty}
        onChange={(value) => change({ difficulty: value })}
      />
    </div>
  );
}
