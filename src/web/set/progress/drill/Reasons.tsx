import type { ComponentChildren, JSX } from 'preact';
import { type Card, thirdCard } from '../../../../set/card.ts';
import * as t from '../../../../words/compiled/text/set/drill.ts';
import { announce } from '../../../shell/Announcer.tsx';
import { Icon } from '../../../shell/Icon.tsx';
import { playSound } from '../../../shell/sound.ts';
import { b } from '../../tags.tsx';
import type { Question } from './questions.ts';
import { checksOf } from './reasoning.ts';

interface Props {
  readonly pair: Question['pair'];
  readonly chosen: Card;
  /** Goes beside the heading. */
  readonly children?: ComponentChildren;
}

function heading({ pair, chosen }: Props): string {
  return chosen === thirdCard(...pair) ? t.yes : t.no;
}

/** What `Reasons` shows, for the ears. */
export function tellReasons(props: Props): void {
  const checks = checksOf(props.pair, props.chosen);
  const faults = checks.filter(({ holds }) => !holds);
  const told = (faults.length > 0 ? faults : checks).map(({ name, text }) =>
    t.check<string>({ heading: name, text, b: (parts) => parts.join('') }),
  );
  playSound(faults.length > 0 ? 'wrong' : 'right');
  announce([heading(props), ...told].join(' '));
}

/** Why a card does or does not complete a pair, one attribute at a time. */
export function Reasons(props: Props): JSX.Element {
  return (
    <div class="paper set-drill-note">
      <div class="set-drill-verdict">
        <h3>{heading(props)}</h3>
        {props.children}
      </div>
      <ul class="set-drill-checks">
        {checksOf(props.pair, props.chosen).map(({ name, holds, text }) => (
          <li key={name} class={holds ? undefined : 'problem'}>
            <Icon name={holds ? 'check' : 'close'} />
            <span>{t.check({ heading: name, text, b })}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
