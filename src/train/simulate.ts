import { checkText } from '../core/input.ts';
import { playOut } from '../core/play-out.ts';
import { seededRandom } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import type { SetSize } from './boneyard.ts';
import type { TrainBot } from './bots/simple.ts';
import { mexicanTrain } from './game.ts';
import { type Rules, suggestedSet } from './options.ts';
import { type GameRecord, recordOf } from './record/record.ts';

export interface Simulation {
  /** In seat order. */
  readonly players: readonly { readonly name: string; readonly bot: TrainBot }[];
  /** By default, the set suggested for this many players. */
  readonly set?: SetSize | undefined;
  readonly rules?: Partial<Rules> | undefined;
  /** The same seed gives the same deals, whoever plays them. */
  readonly seed: string;
}

/** A whole game between bots. Impossible rules or an illegal move throw a `RefusalError`. */
export function simulate({ players, seed, ...table }: Simulation): GameRecord {
  checkText(seed, 'A seed');
  if (!players.every(({ name, bot }) => typeof name === 'string' && typeof bot === 'function')) {
    throw new TypeError('Each player must be { name, bot }, with a function for the bot.');
  }
  const { set = suggestedSet(players.length), rules = {} } = table;
  const { state, events } = playOut(
    mexicanTrain,
    { set, seats: players.length, rules, aids: true },
    players.map(({ bot }) => bot),
    { deals: seededRandom(`deals ${seed}`), bots: seededRandom(`bots ${seed}`) },
  );
  const names = players.map(({ name }) => name);
  return unwrap(recordOf({ set, rules: state.rules }, names, events));
}
