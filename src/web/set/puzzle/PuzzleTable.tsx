import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { at } from '../../../core/list.ts';
import type { PuzzleTypes } from '../../../set/puzzle/types.ts';
import type { TableLink } from '../../play/link.ts';
import { announce } from '../../shell/Announcer.tsx';
import { lazy } from '../../shell/lazy.tsx';
import { playSound } from '../../shell/sound.ts';
import { Board } from '../board/Board.tsx';
import type { Ending } from '../table/Finish.tsx';
import { TableFrame } from '../table/TableFrame.tsx';
import { FinalTool, Tool } from '../table/tools.tsx';
import { usePlay } from '../table/use-play.ts';
import { arranged, rearrange } from './arrangement.ts';
import { Slots } from './Slots.tsx';
import { useCommentary } from './use-commentary.ts';
import { detail, noteOnSolver, prompt } from './words.ts';

const Standings = lazy(() => import('../table/Standings.tsx'));
const PuzzleFinish = lazy(() => import('./PuzzleFinish.tsx'));

interface Props {
  readonly link: TableLink<PuzzleTypes>;
  readonly ending?: Ending;
}

function Puzzle({ link, ending }: Props): JSX.Element {
  const { view, status } = link.snapshot.value;
  const cards = arranged(link.id, view.cards);
  const play = usePlay(link, cards, 3);
  useCommentary(link, play);

  const isRace = view.solvers.length > 1;
  const isDone = view.missed !== null;
  const isSearching = view.seat !== null && !isDone;

  // Fetched once play is under way, so that the end needs no wait. A failure shows when it is due.
  const hasBegun = view.found.length > 0;
  useEffect(() => {
    if (hasBegun) import('./PuzzleFinish.tsx').catch(() => {});
  }, [hasBegun]);

  function shuffle(): void {
    rearrange(link.id, cards);
    playSound('clack');
    announce('The cards are shuffled.');
  }

  const endRace = isRace && link.isHost.value && status.phase === 'playing' && (
    <FinalTool
      icon="close"
      label="End race"
      warning="The race stops for everyone, and is ranked as it stands."
      onUse={() => play.attempt(link.wrapUp())}
    />
  );
  const tools = (
    <>
      {!isRace && (
        <Tool icon="hint" label="Hint" onUse={() => play.attempt(link.act({ type: 'hint' }))} />
      )}
      <Tool icon="shuffle" label="Shuffle" onUse={shuffle} />
      {isSearching && (
        <FinalTool
          icon="flag"
          label="Give up"
          warning="You will see the sets that are left, and this puzzle will set no record."
          onUse={() => play.attempt(link.act({ type: 'give-up' }))}
        />
      )}
      {endRace}
    </>
  );
  const board = (
    <Board
      cards={cards}
      selected={isSearching ? play.selected : []}
      tagOf={isSearching ? play.tagOf : undefined}
      takesFocus={!isDone}
      onPick={isSearching ? play.pick : undefined}
    />
  );
  const finish = isDone ? <PuzzleFinish link={link} actions={endRace} {...ending} /> : null;

  return (
    <TableFrame
      link={link}
      remark={play.remark ?? { text: prompt(view) }}
      detail={detail(view, link.config)}
      board={board}
      tools={tools}
      finish={finish}
    >
      {isRace && (
        <Standings
          link={link}
          outOf={view.total || 1}
          noteOn={(seat) => noteOnSolver(at(view.solvers, seat))}
        />
      )}
      {(isSearching || isDone) && <Slots view={view} repeated={play.remark?.slot} />}
    </TableFrame>
  );
}

/** The puzzle, alone or as a race. Each game starts with nothing selected and nothing said. */
export function PuzzleTable(props: Props): JSX.Element {
  return <Puzzle key={props.link.id} {...props} />;
}
