import { RULE_CHOICES, type Rules, type TrainConfig } from '../../../train/options.ts';
import * as t from '../../../words/compiled/text/train/options.ts';
import { lengthText, presetOf, rulesOf } from './choices.ts';

export type RuleName = keyof typeof RULE_CHOICES;

/** A name for the rule, and a label and a line of explanation for any of its values. */
interface Wording<Name extends RuleName> {
  readonly label: string;
  readonly choice: (params: { value: Rules[Name] }) => string;
  readonly help: (params: { value: Rules[Name] }) => string;
}

const WORDING: { readonly [Name in RuleName]: Wording<Name> } = {
  opening: { label: t.opening, choice: t.openingChoice, help: t.openingHelp },
  doubles: { label: t.doubles, choice: t.doublesChoice, help: t.doublesHelp },
  outOnDouble: { label: t.outOnDouble, choice: t.outOnDoubleChoice, help: t.outOnDoubleHelp },
  mexicanAfterOwn: {
    label: t.mexicanAfterOwn,
    choice: t.mexicanAfterOwnChoice,
    help: t.mexicanAfterOwnHelp,
  },
  blank: { label: t.blank, choice: t.blankChoice, help: t.blankHelp },
  engine: { label: t.engine, choice: t.engineChoice, help: t.engineHelp },
};

export const RULE_NAMES = Object.keys(RULE_CHOICES) as RuleName[];

export function wordingOf<Name extends RuleName>(name: Name): Wording<Name> {
  return WORDING[name];
}

/** The game in a few lines: its size, and each rule that is not the usual one. */
export function describe(config: TrainConfig): string[] {
  const rules = rulesOf(config);
  const unusual = RULE_NAMES.filter((name) => rules[name] !== RULE_CHOICES[name][0]);
  return [
    t.summary({ preset: presetOf(config) ?? 'other', set: config.set }),
    t.size({ rounds: rules.rounds, tiles: rules.handSize, length: lengthText(config) }),
    ...unusual.map((name) => wordingOf(name).help({ value: rules[name] })),
    t.aidsAre({ on: config.aids }),
  ];
}
