import type { TrainTypes } from '../../train/types.ts';
import type { GameScreens } from '../play/link.ts';
import { lazy } from '../shell/lazy.tsx';
import { configFor } from './setup/choices.ts';
import { describe } from './setup/house-rules.ts';
import { Options } from './setup/Options.tsx';
import { TrainTable } from './table/TrainTable.tsx';

export const trainScreens: GameScreens<TrainTypes> = {
  configFor,
  describe,
  Options,
  Table: TrainTable,
  Rules: lazy(() => import('./rules/TrainRules.tsx')),
};
