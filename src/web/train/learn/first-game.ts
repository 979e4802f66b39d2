import type { Game } from '../../../core/game.ts';
import { greedyBot, type TrainBot } from '../../../train/bots/simple.ts';
import { mexicanTrain } from '../../../train/game.ts';
import type { TrainConfig } from '../../../train/options.ts';
import { sameTile, type Tile, tilesUpTo } from '../../../train/tile.ts';
import type { TrainTypes } from '../../../train/types.ts';
import { LEARNER } from './lessons.ts';

export const FIRST_CONFIG: TrainConfig = {
  set: 6,
  seats: 2,
  rules: { rounds: 1, handSize: 7 },
  aids: true,
};

function tiles(text: string): Tile[] {
  return text.split(' ').map((tile) => [Number(tile[0]), Number(tile[2])]);
}

// The teacher holds every 3 and stops her opening on the 3-3. So, whatever the learner does, they
// meet an open double, draw, and get a marker. The top bone can start the Mexican train.
const HANDS = [tiles('6-5 1-1 2-4 0-0 5-2 1-0 4-5'), tiles('6-3 3-3 3-0 3-1 3-2 3-4 3-5')];
const ENGINE: Tile = [6, 6];
const TOP_BONE: Tile = [6, 1];

/** The real rules, with a deal that is always the same. */
export const firstGame: Game<TrainTypes> = {
  ...mexicanTrain,
  deal: () => {
    const placed = [ENGINE, TOP_BONE, ...HANDS.flat()];
    const rest = tilesUpTo(6).filter((tile) => !placed.some((other) => sameTile(tile, other)));
    return { starter: LEARNER, hands: HANDS, boneyard: [TOP_BONE, ...rest], layoutSeed: 'first' };
  },
};

export const teacher: TrainBot = (sight, random) => {
  const { board, seat } = sight.view;
  if (seat === null || board?.turn.duty !== 'extend') return greedyBot(sight, random);
  return board.openDoubles.includes(seat)
    ? { action: { type: 'pass' } }
    : { action: { type: 'play', tile: [3, 3], train: seat } };
};
