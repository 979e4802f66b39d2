import './finish.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { announce } from '../../shell/Announcer.tsx';
import { lazy } from '../../shell/lazy.tsx';
import { offerFocus } from '../board/focus.ts';
import { recordGame } from '../progress/record.ts';
import type { SetLink } from './link.ts';
import { SheetButton } from './SheetButton.tsx';

const Review = lazy(() => import('../progress/review/Review.tsx'));

/** What a page adds to the end of its games. */
export interface Ending {
  /** The next game, where that is not simply another like this one. */
  readonly next?: { readonly label: string; readonly start: () => void };
  readonly actions?: ComponentChildren;
  readonly note?: string | undefined;
  readonly daily?: boolean;
}

interface Props extends Ending {
  readonly link: SetLink;
  readonly title: string;
  readonly summary: string;
}

function isControl(target: EventTarget | null): boolean {
  const controls = 'a, button:not(.board-card), input, select, textarea, summary, dialog';
  return target instanceof Element && target.closest(controls) !== null;
}

function useEnter(start: (() => void) | null): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
      if (event.key === 'Enter' && !modified && !event.repeat && !isControl(event.target))
        start?.();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [start]);
}

/** How the game went, and the way to the next. In a race it appears while others still search. */
export function Finish({
  link,
  title,
  summary,
  next,
  actions,
  note,
  daily = false,
}: Props): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  const isOver = link.snapshot.value.status.phase === 'over';
  const again = { label: link.pause ? 'Play another' : 'Rematch', start: () => link.again() };
  const { label, start } = next ?? again;
  const [verdict] = useState(() => recordGame(link, { daily }));
  // A rematch takes everyone away from the result, which is not for a mere watcher to decide.
  const mayGoOn = isOver && (link.seat.value !== null || link.isHost.value);
  useEnter(mayGoOn ? start : null);
  useEffect(() => offerFocus(ref.current), [isOver]);
  useEffect(() => {
    if (verdict) announce(verdict.sentence);
  }, [verdict]);
  return (
    <section ref={ref} class="paper set-finish" aria-label="Result" tabIndex={-1}>
      <h2>{title}</h2>
      <p>{summary}</p>
      {verdict && <p class={verdict.isBest ? 'set-best' : 'help'}>{verdict.sentence}</p>}
      {note && <p class="help">{note}</p>}
      {isOver && !mayGoOn && <p class="help">If they play again, you go with them.</p>}
      <div class="row settles">
        {mayGoOn && (
          <button type="button" class="button primary" aria-keyshortcuts="Enter" onClick={start}>
            {label}
          </button>
        )}
        {link.seat.value !== null && (
          <SheetButton label="Review" title="Review" wide>
            <Review link={link} />
          </SheetButton>
        )}
        {actions}
      </div>
    </section>
  );
}
