import { STANDARD } from '../../set/board.ts';
import type { ClassicTypes } from '../../set/classic/types.ts';
import type { PuzzleTypes } from '../../set/puzzle/types.ts';
import { estimate } from '../../words/compiled/text/set/puzzle.ts';
import * as race from '../../words/compiled/text/set/race.ts';
import * as t from '../../words/compiled/text/set/setup.ts';
import * as variants from '../../words/compiled/text/set/variants.ts';
import type { GameScreens } from '../play/link.ts';
import { ClassicOptions } from './classic/ClassicOptions.tsx';
import { ClassicTable } from './classic/ClassicTable.tsx';
import { PuzzleOptions } from './puzzle/PuzzleOptions.tsx';
import { RaceTable } from './puzzle/Race.tsx';
import { LazyRules } from './solo/SoloPage.tsx';

export const raceScreens: GameScreens<PuzzleTypes> = {
  configFor: (seats, chosen) => ({ ...chosen, seats }),
  describe: ({ cards = STANDARD.cards, sets = STANDARD.sets, difficulty }) => [
    race.summary({ cards, sets }),
    ...(difficulty ? [estimate({ grade: difficulty })] : []),
  ],
  Options: PuzzleOptions,
  Table: RaceTable,
  Rules: LazyRules,
};

export const classicScreens: GameScreens<ClassicTypes> = {
  configFor: (seats, chosen) => ({ variant: 'standard', ...chosen, seats }),
  describe: ({ variant, target }) => [
    t.variantSummary({
      title: variants.title({ variant }),
      summary: variants.summary({ variant }),
    }),
    t.whoWins({ target: target ?? 0 }),
  ],
  Options: ClassicOptions,
  Table: ClassicTable,
  Rules: LazyRules,
};
