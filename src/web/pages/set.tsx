import type { JSX } from 'preact';
import { FreePuzzle } from '../set/puzzle/FreePuzzle.tsx';
import { lazy } from '../shell/lazy.tsx';

const Challenge = lazy(() => import('../set/puzzle/Challenge.tsx'));

export default function SetPage(): JSX.Element {
  const query = new URLSearchParams(location.search);
  const board = query.get('board');
  if (board !== null) return <Challenge text={board} />;
  const fresh = query.has('new');
  // A reload, or Back, returns to the puzzle that this visit settles on.
  if (fresh) history.replaceState(null, '', location.pathname);
  return <FreePuzzle practice={query.has('unshuffled') && !fresh} fresh={fresh} />;
}
