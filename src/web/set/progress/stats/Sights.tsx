import type { JSX } from 'preact';
import { at } from '../../../../core/list.ts';
import { kindParts } from '../../../../set/wording.ts';
import * as names from '../../../../words/compiled/text/set/kinds.ts';
import * as places from '../../../../words/compiled/text/set/places.ts';
import * as t from '../../../../words/compiled/text/set/stats.ts';
import { type Bar, BarChart } from '../../../charts/BarChart.tsx';
import { href } from '../../../shell/address.ts';
import { CardRow } from '../../cards/Card.tsx';
import { exampleOf } from '../kinds.ts';
import { type Sight, sightByKind, sightByUnlikeness } from '../sight.ts';

const MOST_EXAMPLES = 3;

function barOf({ ease, finding }: Sight, label: string): Bar {
  if (finding === 'too-few') return { label, value: 0, text: t.tooFew };
  return { label, value: ease, text: t.ease({ ease, finding }), marked: finding === 'slow' };
}

function SlowSet({ sight, name }: { readonly sight: Sight; readonly name: string }): JSX.Element {
  return (
    <li>
      <CardRow cards={exampleOf(at(sight.kinds, 0))} />
      <b>{name}</b>
      <span class="help">
        {t.slowFound({ found: sight.found, expected: Math.round(sight.expected) })}
      </span>
    </li>
  );
}

/** Which kinds of set this player is slow to see. It names none without clear evidence. */
export function Sights({ choices }: { readonly choices: readonly string[] }): JSX.Element {
  const groups = sightByUnlikeness(choices).map((sight) => ({
    sight,
    name: names.unlikeness({ ways: at(sight.kinds, 0).length }),
  }));
  const kinds = sightByKind(choices)
    .map((sight) => ({ sight, name: names.heading(kindParts(at(sight.kinds, 0))) }))
    .sort((one, other) => one.sight.ease - other.sight.ease);
  // The last group is one kind, and is not to be named twice.
  const slow = [...groups, ...kinds.filter(({ sight }) => at(sight.kinds, 0).length < 4)]
    .filter(({ sight }) => sight.finding === 'slow')
    .sort((one, other) => one.sight.ease - other.sight.ease)
    .slice(0, MOST_EXAMPLES);
  const isEarly = groups.every(({ sight }) => sight.finding === 'too-few');
  return (
    <section class="paper stack">
      <h2>{t.slow}</h2>
      {slow.length > 0 ? (
        <ul class="set-stats-slow">
          {slow.map((each) => (
            <SlowSet key={each.name} {...each} />
          ))}
        </ul>
      ) : (
        <p>{isEarly ? t.tooSoon : t.noneSlow}</p>
      )}
      {!isEarly && (
        <>
          <BarChart
            title={t.bySort}
            reference={1}
            bars={groups.map(({ sight, name }) => barOf(sight, name))}
          />
          <details>
            <summary>{t.allKinds}</summary>
            <BarChart
              title={t.byKind}
              reference={1}
              bars={kinds.map(({ sight, name }) => barOf(sight, name))}
            />
          </details>
          <p class="help">{t.method({ choices: choices.length })}</p>
        </>
      )}
      <p>
        <a class="button primary" href={href('set/drill')}>
          {places.practise}
        </a>
      </p>
    </section>
  );
}
