import './table.css';
import './tools.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Board, TrainId } from '../../../train/board.ts';
import {
  type Cast,
  eventSentence,
  tableSentences,
  turnSentence,
} from '../../../train/sentences.ts';
import { type Tile, tileIndex, tilesUpTo } from '../../../train/tile.ts';
import type { TrainTypes, TrainView } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { announce } from '../../shell/Announcer.tsx';
import { wantsLessMotion } from '../../shell/preferences.ts';
import type { Size } from '../../shell/use-size.ts';
import { Trains } from '../board/Trains.tsx';
import { Boneyard } from '../boneyard/Boneyard.tsx';
import { OpenEnds } from '../boneyard/OpenEnds.tsx';
import { Shuffle } from '../boneyard/Shuffle.tsx';
import { Rack } from '../hand/Rack.tsx';
import { giveHint, planMyTrain } from './aids.ts';
import { Countdown } from './Countdown.tsx';
import { Log } from './Log.tsx';
import { RoundFacts } from './RoundFacts.tsx';
import { Tools } from './Tools.tsx';
import { useFlights } from './use-flights.ts';
import { litTrains, misfitNote, type Playing } from './use-play.ts';
import { useSheet } from './use-sheet.ts';

interface Props {
  readonly link: TableLink<TrainTypes>;
  readonly playing: Playing;
  readonly board: Board;
  readonly cast: Cast;
  readonly size: Size;
  readonly focus: (home: 'hand' | 'trains') => void;
  readonly guide?: ((view: TrainView) => string) | undefined;
  /** Takes the place of the rack. */
  readonly children: ComponentChildren;
}

type Shape = 'wide' | 'sideways' | 'tall';

function shapeOf({ width, height, text }: Size): Shape {
  if (width >= 1000 * Math.sqrt(text) && height >= 480) return 'wide';
  return width > height * 1.3 && height < 480 ? 'sideways' : 'tall';
}

/** The share of the table's height that the rack may fill before its tiles shrink. */
const RACK_SHARE: Readonly<Record<Shape, number>> = { wide: 0.17, sideways: 0.66, tall: 0.2 };

/** From this width, the turn line and the tools are drawn large. */
const ROOMY_WIDTH = 704;

/** From this height, the boneyard opens below the trains and not over them. */
const ROOM_FOR_BOTH = 900;

/** One round in play: the trains, the boneyard, what is owed, and the player's tiles. */
export function Play(props: Props): JSX.Element {
  const { link, playing, board, cast, size, focus, guide, children } = props;
  const { view, held } = playing;
  const { events } = link.snapshot.value;
  const latest = events.at(-1);
  const root = useRef<HTMLDivElement>(null);
  const flights = useFlights(link, root);
  const shape = shapeOf(size);
  const roomy = shape !== 'sideways' && size.width >= ROOMY_WIDTH * size.text;
  const [pileOpen, openPile] = useSheet(playing.mustDraw);
  const [shuffling, setShuffling] = useState(
    latest?.event.type === 'dealt' && playing.draft.length === 0 && !wantsLessMotion(),
  );
  const lit = litTrains(playing);
  const note = playing.note ?? misfitNote(playing);
  const pileOnStage = pileOpen && shape !== 'wide';
  const covered = pileOnStage && size.height < ROOM_FOR_BOTH;

  function play(tile: Tile, train: TrainId, from: DOMRect | string): void {
    flights.leaveFrom(from);
    const byKey = document.activeElement?.matches(':focus-visible');
    if (playing.play(tile, train) && byKey) focus('hand');
  }

  function chooseTrain(train: TrainId, onEnd: boolean): boolean {
    const wantsTile = !held && onEnd && lit.includes(train);
    if (held) play(held, train, `[data-tile="${tileIndex(held)}"]`);
    if (wantsTile) playing.tell('Choose one of your tiles first, and then the train.', 'advice');
    return !!held || wantsTile;
  }

  function onKey(event: KeyboardEvent): void {
    const inDialog = (event.target as Element).closest('dialog');
    if (inDialog || event.altKey || event.ctrlKey || event.metaKey) return;
    const key = event.key.toLowerCase();
    if (key === 'r') announce(tableSentences(view, cast));
    if (key === 'd') playing.draw();
    if (key === 'escape') {
      playing.hold(null);
      openPile(false);
      focus('hand');
    }
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the controls inside it.
    <div ref={root} class="train-play" data-shape={shape} data-roomy={roomy} onKeyDown={onKey}>
      <div class="train-side">
        <RoundFacts
          view={view}
          board={board}
          pile={shape === 'wide' ? null : { open: pileOpen, toggle: () => openPile(!pileOpen) }}
        />
        {shape === 'wide' && (
          <>
            <Boneyard playing={playing} onPick={playing.draw} />
            <Log events={events} cast={cast} label="Moves, latest first" />
          </>
        )}
      </div>
      <div class="train-stage" data-covered={covered}>
        <div class="train-felt" inert={covered}>
          <Trains
            board={board}
            cast={cast}
            ended={!!view.outcome}
            lit={lit}
            away={link.players.value.flatMap(({ away }, seat) => (away ? [seat] : []))}
            onChoose={chooseTrain}
            origin={flights.origin}
          />
        </div>
        {pileOnStage && (
          <Boneyard playing={playing} onPick={playing.draw} onClose={() => openPile(false)}>
            {covered && <OpenEnds board={board} cast={cast} />}
          </Boneyard>
        )}
        {shuffling && view.layout && (
          <Shuffle
            count={tilesUpTo(view.set).length - Number(view.rules.engine === 'aside')}
            seed={view.layout.seed}
            onDone={() => setShuffling(false)}
          />
        )}
      </div>
      <div class="train-talk">
        {guide && !note && (
          <p class="train-news" data-tone="guide">
            {guide(view)}
          </p>
        )}
        {(note || !guide) && (
          <p class="train-news" data-tone={note?.tone}>
            {note?.text ?? (latest && eventSentence(latest.event, cast, latest.by))}
          </p>
        )}
        <p
          class="train-turn"
          tabIndex={-1}
          data-mine={!view.outcome && board.turn.seat === view.seat}
        >
          <span>{turnSentence(view, cast)}</span>
          <Countdown link={link} />
        </p>
      </div>
      {children ? (
        <div class="train-instead">{children}</div>
      ) : (
        <>
          <Rack
            playing={playing}
            room={size.height * RACK_SHARE[shape]}
            onPickByKey={() => focus('trains')}
            onDrop={play}
          />
          <Tools
            playing={playing}
            onDraw={() => playing.draw()}
            onPlan={() => planMyTrain(playing)}
            onHint={() => giveHint(link, playing, cast)}
          />
        </>
      )}
    </div>
  );
}
