import type { JSX } from 'preact';
import { range } from '../../../core/list.ts';
import {
  largestHand,
  PRESETS,
  RULE_CHOICES,
  type Rules,
  setsFor,
  suggestedSet,
  type TrainConfig,
} from '../../../train/options.ts';
import { tilesUpTo } from '../../../train/tile.ts';
import { Choice, Toggle } from '../../shell/fields.tsx';
import { PRESET_WORDS, type Preset, presetOf, rulesOf, withinLimits } from './choices.ts';
import { RULE_NAMES, type RuleName, ruleLabel, valueWords } from './house-rules.ts';

interface CountProps {
  readonly label: string;
  readonly help?: string;
  readonly from: number;
  readonly to: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

export function Count({ label, help, from, to, value, onChange }: CountProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {range(to - from + 1).map((step) => (
          <option key={step}>{from + step}</option>
        ))}
      </select>
      {help && <span class="help">{help}</span>}
    </label>
  );
}

interface Props {
  readonly config: TrainConfig;
  readonly onChange: (config: TrainConfig) => void;
}

/** Presets and the set up front, and single options behind "House rules". */
export function Options({ config, onChange }: Props): JSX.Element {
  const { set, seats } = config;
  const rules = rulesOf(config);
  const preset = presetOf(config);
  const change = (changed: Partial<TrainConfig>): void =>
    onChange(withinLimits({ ...config, ...changed }));
  const changeRule = (rule: Partial<Rules>): void =>
    change({ rules: { ...config.rules, ...rule } });
  return (
    <div class="stack">
      <Choice<Preset | undefined>
        label="Rules"
        help={preset ? PRESET_WORDS[preset].help : 'Your own house rules.'}
        options={Object.entries(PRESET_WORDS).map(([value, { label }]) => ({
          value: value as Preset,
          label,
        }))}
        value={preset}
        onChange={(chosen) => chosen && change({ rules: PRESETS[chosen] })}
      />
      <Choice
        label="Set"
        help={`${tilesUpTo(set).length} tiles. Double-${suggestedSet(seats)} suits ${seats} players.`}
        options={setsFor(seats).map((value) => ({ value, label: `Double-${value}` }))}
        value={set}
        onChange={(value) => change({ set: value })}
      />
      <details>
        <summary>House rules</summary>
        <div class="stack">
          <Count
            label="Rounds"
            help="A full game has one for each double."
            from={1}
            to={set + 1}
            value={rules.rounds}
            onChange={(rounds) => changeRule({ rounds })}
          />
          <Count
            label="Tiles in a hand"
            help="How many each player is dealt."
            from={2}
            to={largestHand(set, seats, rules.engine)}
            value={rules.handSize}
            onChange={(handSize) => changeRule({ handSize })}
          />
          {RULE_NAMES.map((name) => (
            <Choice<Rules[RuleName]>
              key={name}
              label={ruleLabel(name)}
              help={valueWords(name, rules[name]).line}
              options={RULE_CHOICES[name].map((value) => ({
                value,
                label: valueWords(name, value).label,
              }))}
              value={rules[name]}
              onChange={(value) => changeRule({ [name]: value })}
            />
          ))}
          <Toggle
            label="Hints and the train planner"
            help="Any player may ask for the expert's move, or for their longest train."
            checked={config.aids}
            onChange={(aids) => change({ aids })}
          />
        </div>
      </details>
    </div>
  );
}
