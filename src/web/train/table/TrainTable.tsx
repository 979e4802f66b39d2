import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../core/game.ts';
import { turnSentence } from '../../../train/sentences.ts';
import type { TrainTypes, TrainView } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { BarActions, BarButton } from '../../shell/Bar.tsx';
import { lazy } from '../../shell/lazy.tsx';
import { notify } from '../../shell/notices.ts';
import { useSize } from '../../shell/use-size.ts';
import { Results } from '../results/Results.tsx';
import { Play } from './Play.tsx';
import { useCommentary } from './use-commentary.ts';
import { useFocus } from './use-focus.ts';
import { usePlay } from './use-play.ts';
import { useSheet } from './use-sheet.ts';

const Menu = lazy(() => import('./Menu.tsx'));

interface Props {
  readonly link: TableLink<TrainTypes>;
  /** For several people at one screen: their seats, and what shows while no hand does. */
  readonly shared?: { readonly seats: readonly Seat[]; readonly curtain: JSX.Element } | undefined;
  /** A teacher's words on the position. */
  readonly guide?: ((view: TrainView) => string) | undefined;
  /** Ways to leave for another game, offered in the menu and at the end. */
  readonly children?: ComponentChildren;
}

function Game({ link, shared, guide, children }: Props): JSX.Element {
  const playing = usePlay(link);
  const { view } = playing;
  const { board, outcome, seat } = view;
  const cast = { names: link.players.value.map(({ name }) => name), you: shared ? null : seat };
  const root = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const focus = useFocus(root);
  const [menuOpen, openMenu] = useState(false);
  const [resultsOpen, openResults] = useSheet(!!outcome);
  useCommentary(
    link,
    cast,
    guide ? `${turnSentence(view, cast)} ${guide(view)}` : turnSentence(view, cast),
  );

  const over = link.snapshot.value.status.phase === 'over';
  useEffect(() => {
    if (!over || guide) return;
    const mine = shared?.seats ?? (seat === null ? [] : [seat]);
    import('../history/remember.ts').then(
      ({ rememberGame }) => rememberGame(link, mine),
      () => notify('This game is not in your history yet. Reload the page to add it.'),
    );
  }, [over, seat]);

  const watching =
    seat === null && (shared?.curtain ?? <p class="train-watching">You are watching.</p>);
  const toScores = outcome && (
    <button
      type="button"
      class="button primary large"
      data-focus-home
      onClick={() => openResults(true)}
    >
      See the scores
    </button>
  );
  return (
    <div ref={root} class="train-table">
      <BarActions>
        <BarButton icon="menu" label="Game" onClick={() => openMenu(true)} />
      </BarActions>
      {outcome && resultsOpen ? (
        <Results
          link={link}
          cast={cast}
          outcome={outcome}
          lesson={guide?.(view)}
          onSeeTable={() => openResults(false)}
        >
          {children}
        </Results>
      ) : (
        board &&
        size && (
          <Play key={view.round} {...{ link, playing, board, cast, size, focus, guide }}>
            {toScores || watching}
          </Play>
        )
      )}
      {menuOpen && (
        <Menu link={link} cast={cast} onClose={() => openMenu(false)}>
          {children}
        </Menu>
      )}
    </div>
  );
}

/** A game of Mexican Train, wherever its table runs. It fills a `<Page fill>`. */
export function TrainTable(props: Props): JSX.Element {
  return <Game key={props.link.id} {...props} />;
}
