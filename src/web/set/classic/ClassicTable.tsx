import type { JSX } from 'preact';
import type { Card } from '../../../set/card.ts';
import type { ClassicTypes } from '../../../set/classic/types.ts';
import { VARIANTS } from '../../../set/classic/variants.ts';
import type { TableLink } from '../../play/link.ts';
import { Board } from '../board/Board.tsx';
import { type Ending, Finish } from '../table/Finish.tsx';
import { audienceOf } from '../table/link.ts';
import Standings from '../table/Standings.tsx';
import { TableFrame } from '../table/TableFrame.tsx';
import { FinalTool, Tool } from '../table/tools.tsx';
import { useNow } from '../table/use-now.ts';
import { usePlay } from '../table/use-play.ts';
import { LockOut } from './LockOut.tsx';
import { Piles } from './Piles.tsx';
import { useCommentary } from './use-commentary.ts';
import { detail, outcome, prompt } from './words.ts';

/** This many cards always hold a set. */
const ROOM_FOR = 21;

interface Props {
  readonly link: TableLink<ClassicTypes>;
  readonly ending?: Ending;
}

function Classic({ link, ending }: Props): JSX.Element {
  const { view } = link.snapshot.value;
  const { seat, config, layout, takes, ranking, end } = view;
  const cards = end ? layout.cards : [...layout.previous, ...layout.cards];
  const play = usePlay(link, cards, VARIANTS[config.variant].claimSize);
  useCommentary(link, play);

  const isAlone = config.seats === 1;
  const lockedUntil = (!isAlone && !end && seat !== null && view.players[seat]?.lockedUntil) || 0;
  const lockMs = lockedUntil - useNow(link, lockedUntil, (now) => now < lockedUntil);
  const canPick = seat !== null && !end && lockMs <= 0;
  const audience = audienceOf(link);

  function tagOf(card: Card): string | undefined {
    return layout.previous.includes(card)
      ? `Last set${view.hint?.cards.includes(card) ? ', hint' : ''}`
      : play.tagOf(card);
  }

  const board = (
    <>
      <Board
        cards={cards}
        selected={canPick ? play.selected : []}
        tagOf={end ? undefined : tagOf}
        roomFor={ROOM_FOR}
        guarded={takes.length > 0 && takes.at(-1)?.seat !== seat}
        takesFocus={!end}
        onPick={canPick ? play.pick : undefined}
      />
      {lockMs > 0 && <LockOut ms={lockMs} />}
    </>
  );
  const tools = (
    <>
      {isAlone && (
        <Tool icon="hint" label="Hint" onUse={() => play.attempt(link.act({ type: 'hint' }))} />
      )}
      {link.isHost.value && (
        <FinalTool
          icon="flag"
          label="End game"
          warning="The game stops here, and is scored as it stands."
          onUse={() => play.attempt(link.wrapUp())}
        />
      )}
    </>
  );

  return (
    <TableFrame
      link={link}
      remark={play.remark ?? { text: prompt(view) }}
      detail={play.remark && !view.hint ? prompt(view) : detail(view)}
      board={board}
      tools={tools}
      finish={end && <Finish link={link} {...outcome(view, audience)} {...ending} />}
    >
      {!isAlone && (
        <Standings link={link} outOf={config.target ?? Math.max(1, ranking[0]?.score ?? 0)} />
      )}
      {!end && <Piles view={view} audience={audience} />}
    </TableFrame>
  );
}

/** The classic game in every variant: alone, against bots or online. */
export function ClassicTable(props: Props): JSX.Element {
  return <Classic key={props.link.id} {...props} />;
}
