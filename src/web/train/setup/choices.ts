import { unwrap } from '../../../core/result.ts';
import { counted } from '../../../core/words.ts';
import {
  largestHand,
  PRESETS,
  type Rules,
  resolveRules,
  SEATS,
  setsFor,
  suggestedSet,
  type TrainConfig,
} from '../../../train/options.ts';

export const BOT_LEVELS = [
  { bot: 'greedy', label: 'Easy' },
  { bot: 'planner', label: 'Medium' },
  { bot: 'expert', label: 'Hard' },
] as const;

export type Preset = keyof typeof PRESETS;

export const PRESET_WORDS: Readonly<Record<Preset, { label: string; help: string }>> = {
  quick: { label: 'Quick', help: 'The classic rules, for three rounds.' },
  classic: {
    label: 'Classic',
    help: 'A round for every double. Open with as long a train as you can.',
  },
  boxed: {
    label: 'Boxed',
    help: 'As most boxed sets have it: one tile a turn, and doubles are covered at once.',
  },
  children: {
    label: 'Children',
    help: 'One tile a turn, doubles are ordinary tiles, and three rounds.',
  },
};

export function rulesOf({ set, seats, rules }: TrainConfig): Rules {
  return unwrap(resolveRules(set, seats, rules));
}

/** The preset that these rules amount to, if there is one. */
export function presetOf(config: TrainConfig): Preset | undefined {
  const rules = JSON.stringify(rulesOf(config));
  return (Object.keys(PRESETS) as Preset[]).find(
    (preset) => JSON.stringify(rulesOf({ ...config, rules: PRESETS[preset] })) === rules,
  );
}

/** Brings the rounds and the hand size within what the set and the table allow. */
export function withinLimits(config: TrainConfig): TrainConfig {
  const { rounds, handSize, ...rules } = config.rules;
  const largest = largestHand(config.set, config.seats, rules.engine ?? 'aside');
  return {
    ...config,
    rules: {
      ...rules,
      ...(rounds && { rounds: Math.min(rounds, config.set + 1) }),
      ...(handSize && { handSize: Math.min(handSize, largest) }),
    },
  };
}

/** The set follows the number of players, unless another was chosen and is still large enough. */
export function configFor(players: number, chosen?: TrainConfig): TrainConfig {
  const seats = Math.max(SEATS.min, Math.min(SEATS.max, players));
  if (!chosen) return { set: suggestedSet(seats), seats, rules: PRESETS.quick, aids: true };
  const keeps = chosen.set !== suggestedSet(chosen.seats) && setsFor(seats).includes(chosen.set);
  return withinLimits({ ...chosen, seats, set: keeps ? chosen.set : suggestedSet(seats) });
}

const MOVES_PER_TILE = 1.3;
const SECONDS = { person: 12, bot: 1.5, scoring: 45 };

/** A rough guess at how long a game lasts: "about 20 minutes". */
export function lengthPhrase(config: TrainConfig, people = config.seats): string {
  const { rounds, handSize } = rulesOf(config);
  const lap = people * SECONDS.person + (config.seats - people) * SECONDS.bot;
  const minutes = (rounds * (handSize * MOVES_PER_TILE * lap + SECONDS.scoring)) / 60;
  if (minutes < 57.5) return `about ${Math.max(5, 5 * Math.round(minutes / 5))} minutes`;
  const quarters = Math.round(minutes / 15);
  const hours = counted(Math.floor(quarters / 4), 'hour');
  return `about ${hours}${quarters % 4 ? ` ${15 * (quarters % 4)} minutes` : ''}`;
}
