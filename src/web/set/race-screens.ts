import { capitalised, counted } from '../../core/words.ts';
import { STANDARD } from '../../set/generate/recipe.ts';
import type { PuzzleTypes } from '../../set/puzzle/types.ts';
import type { GameScreens } from '../play/link.ts';
import { LazyRules } from './lazy-rules.ts';
import { PuzzleOptions } from './puzzle/PuzzleOptions.tsx';
import { PuzzleTable } from './puzzle/PuzzleTable.tsx';

export const raceScreens: GameScreens<PuzzleTypes> = {
  configFor: (seats, chosen) => ({ ...chosen, seats }),
  describe: ({ cards = STANDARD.cards, sets = STANDARD.sets, difficulty }) => [
    `Everyone gets the same ${cards} cards, and races to find ${counted(sets, 'set')}.`,
    ...(difficulty ? [`${capitalised(difficulty)} board, by our estimate.`] : []),
  ],
  Options: PuzzleOptions,
  Table: PuzzleTable,
  Rules: LazyRules,
};
