import { counted } from '../../../../core/words.ts';
import { type Audience, clockTime, nameOf } from '../../../../set/phrases.ts';
import type { Search } from '../timeline.ts';

/** "4.2 s", and from a minute on "1:07". */
export function shortTime(ms: number): string {
  return ms < 60_000 ? `${(Math.floor(ms / 100) / 10).toFixed(1)} s` : clockTime(ms);
}

export function stepName(searches: readonly Search[], step: number): string {
  if (searches.at(-1)?.finder !== null) return `Set ${step + 1} of ${searches.length}`;
  return step < searches.length - 1 ? `Set ${step + 1}` : 'The end';
}

export function searchSentence(search: Search, audience: Audience): string {
  const { finder, ms, mistakes, hinted } = search;
  const who = finder === null ? 'Play stopped after' : `${nameOf(finder, audience)} found a set in`;
  const slips = mistakes > 0 ? ` You made ${counted(mistakes, 'wrong claim')}.` : '';
  return `${who} ${shortTime(ms)}${hinted ? ', with a hint' : ''}.${slips}`;
}

export function openSetsName({ sets, finder }: Search): string {
  if (finder === null) return `${counted(sets.length, 'set')} left to find`;
  return sets.length === 1 ? 'The only set there' : `${sets.length} sets were there`;
}
