import { counted } from '../../../core/words.ts';
import { RULE_CHOICES, type Rules, type TrainConfig } from '../../../train/options.ts';
import { lengthPhrase, PRESET_WORDS, presetOf, rulesOf } from './choices.ts';

export type RuleName = keyof typeof RULE_CHOICES;

/** A name for the rule, then a label and a line of explanation for each of its values. */
type Wording<Name extends RuleName> = {
  readonly label: string;
  readonly values: Readonly<Record<`${Rules[Name]}`, readonly [label: string, line: string]>>;
};

const WORDING: { readonly [Name in RuleName]: Wording<Name> } = {
  opening: {
    label: 'First turn',
    values: {
      chain: ['A whole train', 'On your first turn, lay as many tiles as you can join up.'],
      single: ['One tile', 'The first turn is one tile, like any other.'],
    },
  },
  doubles: {
    label: 'After a double',
    values: {
      anywhere: ['Play anywhere', 'A double earns another tile, on any train you may use.'],
      cover: ['Cover it', 'A double earns another tile, which must go on that double.'],
      plain: ['Nothing', 'A double is an ordinary tile.'],
    },
  },
  outOnDouble: {
    label: 'Going out on a double',
    values: {
      true: ['Allowed', 'Your last tile may be a double.'],
      false: ['Not allowed', 'If your last tile is a double that needs covering, you must draw.'],
    },
  },
  mexicanAfterOwn: {
    label: 'The Mexican train opens',
    values: {
      false: ['At once', 'You may use the Mexican train even if your own has not started.'],
      true: ['After your own', 'You may use the Mexican train only once your own has started.'],
    },
  },
  blank: {
    label: 'The double blank scores',
    values: {
      0: ['0', 'The double blank costs nothing if it is left in your hand.'],
      25: ['25', 'The double blank costs 25 points if it is left in your hand.'],
      50: ['50', 'The double blank costs 50 points if it is left in your hand.'],
    },
  },
  engine: {
    label: 'The engine',
    values: {
      aside: ['Set aside', 'The starting double goes in the hub before the shuffle.'],
      dealt: ['Dealt', 'The starting double is shuffled in, and whoever gets it starts.'],
    },
  },
};

export const RULE_NAMES = Object.keys(RULE_CHOICES) as RuleName[];

export function ruleLabel(name: RuleName): string {
  return WORDING[name].label;
}

export function valueWords(
  name: RuleName,
  value: Rules[RuleName],
): { label: string; line: string } {
  const values: Readonly<Record<string, readonly [string, string]>> = WORDING[name].values;
  const [label, line] = values[String(value)] ?? ['', ''];
  return { label, line };
}

/** The game in a few lines: its size, and each rule that is not the usual one. */
export function describe(config: TrainConfig): string[] {
  const rules = rulesOf(config);
  const preset = presetOf(config);
  return [
    `${preset ? PRESET_WORDS[preset].label : 'House'} rules, with the double-${config.set} set.`,
    `${counted(rules.rounds, 'round')} of ${rules.handSize} tiles each: ${lengthPhrase(config)}.`,
    ...RULE_NAMES.filter((name) => rules[name] !== RULE_CHOICES[name][0]).map(
      (name) => valueWords(name, rules[name]).line,
    ),
    `Hints and the train planner are ${config.aids ? 'on' : 'off'}.`,
  ];
}
