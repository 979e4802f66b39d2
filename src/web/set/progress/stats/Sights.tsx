import type { JSX } from 'preact';
import { at } from '../../../../core/list.ts';
import { capitalised, counted } from '../../../../core/words.ts';
import { kindName } from '../../../../set/explain.ts';
import { type Bar, BarChart } from '../../../charts/BarChart.tsx';
import { href } from '../../../shell/address.ts';
import { CardRow } from '../../cards/Card.tsx';
import { exampleOf } from '../kinds.ts';
import { type Sight, sightByKind, sightByUnlikeness } from '../sight.ts';

const MOST_EXAMPLES = 3;

function groupName({ kinds }: Sight): string {
  const ways = at(kinds, 0).length;
  return ways === 4 ? 'different in every way' : `different in ${counted(ways, 'way')}`;
}

function barOf({ ease, finding }: Sight, name: string): Bar {
  const label = capitalised(name);
  if (finding === 'too-few') return { label, value: 0, text: 'too few yet' };
  const text = `${ease.toFixed(1)}×${finding === 'ordinary' ? '' : ` ${finding}`}`;
  return { label, value: ease, text, marked: finding === 'slow' };
}

function SlowSet({ sight, name }: { readonly sight: Sight; readonly name: string }): JSX.Element {
  return (
    <li>
      <CardRow cards={exampleOf(at(sight.kinds, 0))} />
      <b>{capitalised(name)}</b>
      <span class="help">
        Found first {counted(sight.found, 'time')}, where chance would give{' '}
        {Math.round(sight.expected)}.
      </span>
    </li>
  );
}

/** Which kinds of set this player is slow to see. It names none without clear evidence. */
export function Sights({ choices }: { readonly choices: readonly string[] }): JSX.Element {
  const groups = sightByUnlikeness(choices).map((sight) => ({ sight, name: groupName(sight) }));
  const kinds = sightByKind(choices)
    .map((sight) => ({ sight, name: kindName(at(sight.kinds, 0)) }))
    .sort((one, other) => one.sight.ease - other.sight.ease);
  // The last group is one kind, and is not to be named twice.
  const slow = [...groups, ...kinds.filter(({ sight }) => at(sight.kinds, 0).length < 4)]
    .filter(({ sight }) => sight.finding === 'slow')
    .sort((one, other) => one.sight.ease - other.sight.ease)
    .slice(0, MOST_EXAMPLES);
  const isEarly = groups.every(({ sight }) => sight.finding === 'too-few');
  return (
    <section class="paper stack">
      <h2>Sets you are slow to see</h2>
      {slow.length > 0 ? (
        <ul class="stats-slow">
          {slow.map((each) => (
            <SlowSet key={each.name} {...each} />
          ))}
        </ul>
      ) : (
        <p>
          {isEarly
            ? 'It is too soon to tell. A pattern usually takes ten or twenty puzzles to show.'
            : 'None stands out yet. The differences below could be luck.'}
        </p>
      )}
      {!isEarly && (
        <>
          <BarChart
            title="How often you find each sort first. The line is chance."
            reference={1}
            bars={groups.map(({ sight, name }) => barOf(sight, name))}
          />
          <details>
            <summary>All fifteen kinds</summary>
            <BarChart
              title="How often you find each kind first. The line is chance."
              reference={1}
              bars={kinds.map(({ sight, name }) => barOf(sight, name))}
            />
          </details>
          <p class="help">
            From the last {counted(choices.length, 'time')} that you had more than one set to find.
            The last set on a board is always slow, so this counts which you saw first, not seconds.
            Only a gap too wide for luck is called slow or quick.
          </p>
        </>
      )}
      <p>
        <a class="button primary" href={href('set/drill')}>
          Practise
        </a>
      </p>
    </section>
  );
}
