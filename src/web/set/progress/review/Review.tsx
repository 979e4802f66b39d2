import './review.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Audience, nameOf } from '../../../../set/phrases.ts';
import { type Bar, BarChart } from '../../../charts/BarChart.tsx';
import { href } from '../../../shell/address.ts';
import { arranged } from '../../puzzle/arrangement.ts';
import { audienceOf, type SetLink } from '../../table/link.ts';
import { type Search, searchesIn } from '../timeline.ts';
import { shortTime } from './captions.ts';
import { Replay } from './Replay.tsx';

/** A player who shuffled the cards remembers them where they put them. */
function asLastSeen(search: Search, gameId: string): Search {
  return { ...search, layout: { ...search.layout, cards: arranged(gameId, search.layout.cards) } };
}

function barsOf(searches: readonly Search[], audience: Audience): Bar[] {
  const isShared = searches.some(({ finder }) => finder !== null && finder !== audience.you);
  return searches.map(({ finder, ms, hinted }, step) => {
    if (finder === null) return { label: 'The end', value: ms, text: shortTime(ms) };
    const name = isShared ? `${step + 1}. ${nameOf(finder, audience)}` : `Set ${step + 1}`;
    return {
      label: hinted ? `${name}, hinted` : name,
      value: ms,
      text: shortTime(ms),
      marked: isShared && finder === audience.you,
    };
  });
}

/** A game that is over for this player: its replay, and the time each set took. */
export default function Review({ link }: { readonly link: SetLink }): JSX.Element {
  const snapshot = link.snapshot.value;
  const searches = useMemo(
    () => searchesIn(snapshot).map((search) => asLastSeen(search, link.id)),
    [snapshot, link.id],
  );
  const audience = audienceOf(link);
  if (searches.length === 0) return <p>There is a review once you have played to the end.</p>;
  return (
    <div class="review stack">
      <Replay key={link.id} searches={searches} audience={audience} />
      <BarChart title="The time each set took" bars={barsOf(searches, audience)} />
      <p class="row">
        <a class="button" href={href('set/stats')}>
          Your statistics
        </a>
        <a class="button" href={href('set/drill')}>
          Practise
        </a>
      </p>
    </div>
  );
}
