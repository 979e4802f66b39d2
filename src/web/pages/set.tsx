import type { JSX } from 'preact';
import { FreePuzzle } from '../set/puzzle/FreePuzzle.tsx';
import { lazy } from '../shell/lazy.tsx';

const Challenge = lazy(() => import('../set/puzzle/Challenge.tsx'));

export default function SetPage(): JSX.Element {
  const query = new URLSearchParams(location.search);
  const board = query.get('board');
  return board === null ? (
    <FreePuzzle practice={query.has('unshuffled')} />
  ) : (
    <Challenge text={board} />
  );
}
