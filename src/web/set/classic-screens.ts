import { counted } from '../../core/words.ts';
import type { ClassicTypes } from '../../set/classic/types.ts';
import { VARIANTS } from '../../set/classic/variants.ts';
import type { GameScreens } from '../play/link.ts';
import { ClassicOptions } from './classic/ClassicOptions.tsx';
import { ClassicTable } from './classic/ClassicTable.tsx';
import { LazyRules } from './lazy-rules.ts';

export const classicScreens: GameScreens<ClassicTypes> = {
  configFor: (seats, chosen) => ({ variant: 'standard', ...chosen, seats }),
  describe: ({ variant, target }) => [
    `${VARIANTS[variant].title}. ${VARIANTS[variant].summary}`,
    target
      ? `The first to ${counted(target, 'set')} wins.`
      : 'Whoever has most sets at the end wins.',
  ],
  Options: ClassicOptions,
  Table: ClassicTable,
  Rules: LazyRules,
};
