import './rack.css';
import type { CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TrainId } from '../../../train/board.ts';
import { sameTile, type Tile, tileIndex, tileText } from '../../../train/tile.ts';
import { playSound } from '../../shell/sound.ts';
import { useSize } from '../../shell/use-size.ts';
import { Domino } from '../art/Domino.tsx';
import { trainAt } from '../board/Trains.tsx';
import { arrowStep, rove } from '../roving.ts';
import type { Playing } from '../table/use-play.ts';
import { moved, type Place, placeOf } from './arrangement.ts';
import { cellsFor } from './cells.ts';
import { watchDrag } from './drag.ts';
import { flipTile, shiftTile } from './rearrange.ts';

interface Props {
  readonly playing: Playing;
  /** The height that tiles are sized to fill. */
  readonly room: number;
  readonly onPickByKey: () => void;
  readonly onDrop: (tile: Tile, train: TrainId, from: DOMRect) => void;
}

const PADDING = 12;

/** The player's tiles, to pick up, drag and arrange. */
export function Rack({ playing, room, onPickByKey, onDrop }: Props): JSX.Element {
  const { shown, planned, plays, held, draft } = playing;
  const root = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const [focused, setFocused] = useState<Tile | null>(null);
  const wasDragged = useRef(false);
  // A drag outlasts renders, and must act on the table as it is when the tile is dropped.
  const latest = useRef({ playing, onDrop });
  latest.current = { playing, onDrop };

  // Drafted tiles keep their room, so that the table does not shift during an opening.
  const count = Math.max(1, shown.length + draft.length);
  const cells = cellsFor(count, (size?.width ?? 0) - 8, room - PADDING);
  const height = cells.rows * cells.height;
  const fitsSomewhere = (tile: Tile): boolean => plays.some((play) => sameTile(play.tile, tile));
  const tiles = shown.filter((place) => place !== 'gap');
  const tabStop =
    [held, focused].find((tile) => tile && placeOf(tiles, tile) >= 0) ??
    tiles.find(fitsSomewhere) ??
    tiles[0];
  const scrolls = !!size && size.height < height;
  useLayoutEffect(() => {
    const lit = root.current?.querySelector('[data-lit="true"]');
    if (scrolls) lit?.scrollIntoView({ block: 'nearest' });
  }, [scrolls, plays.length]);

  function pick(tile: Tile, taps: number): void {
    const byKey = taps === 0;
    if (wasDragged.current && !byKey) return;
    const putsDown = !!held && sameTile(held, tile);
    // Some people always tap twice, and must still be able to pick a tile up.
    if (putsDown && taps === 2) return;
    playing.hold(putsDown ? null : tile);
    playSound('tap');
    if (byKey && !putsDown && fitsSomewhere(tile)) onPickByKey();
  }

  function press(event: PointerEvent, tile: Tile): void {
    wasDragged.current = false;
    watchDrag(event, event.currentTarget as HTMLElement, {
      onStart: () => {
        wasDragged.current = true;
        playing.hold(tile);
      },
      onDrop: (target, from) => {
        const { playing: now, onDrop: drop } = latest.current;
        const train = trainAt(target);
        const place = now.shown[Number(target?.dataset.place)];
        if (train !== null) drop(tile, train, from);
        else if (place && (place === 'gap' || !sameTile(place, tile))) {
          now.arrange(moved(now.order, tile, place));
          now.hold(null);
        }
      },
    });
  }

  function onKey(event: KeyboardEvent, tile: Tile): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = arrowStep(event, cells.columns);
    if (event.shiftKey && step) {
      event.preventDefault();
      shiftTile(playing, tile, step);
    } else if (event.key.toLowerCase() === 'f') flipTile(playing, tile);
    else if (root.current) rove(event, root.current, cells.columns);
  }

  function cell(place: Place, index: number): JSX.Element {
    const x = (index % cells.columns) * cells.width;
    const y = Math.floor(index / cells.columns) * cells.height;
    const style: CSSProperties = { translate: `${x}px ${y}px` };
    if (place === 'gap') {
      return (
        <span key="gap" class="train-rack-cell train-rack-gap" style={style} data-place={index}>
          Spares
        </span>
      );
    }
    const tile = planned[index] ?? place;
    const lit = fitsSomewhere(tile);
    const label = [tileText(tile), lit && 'fits', planned[index] && 'in your planned train'];
    return (
      <button
        key={tileIndex(tile)}
        type="button"
        class="train-rack-cell train-rack-tile"
        style={style}
        tabIndex={tabStop && sameTile(tabStop, tile) ? 0 : -1}
        aria-label={label.filter(Boolean).join(', ')}
        aria-pressed={!!held && sameTile(held, tile)}
        data-place={index}
        data-tile={tileIndex(tile)}
        data-lit={lit}
        data-planned={index < planned.length}
        onClick={({ detail }) => pick(tile, detail)}
        onPointerDown={(event) => press(event, tile)}
        // Left to itself, Chromium takes a quick drag for a fling, and spends the next tap stopping it.
        onTouchMove={(event) => wasDragged.current && event.preventDefault()}
        onKeyDown={(event) => onKey(event, tile)}
        onFocus={() => setFocused(tile)}
      >
        <Domino tile={tile} />
      </button>
    );
  }

  return (
    <div
      ref={root}
      class="train-rack"
      role="toolbar"
      aria-label="Your tiles"
      data-scrolls={scrolls}
    >
      {size && (
        <div
          class="train-rack-cells"
          style={{
            '--half': `${cells.half}px`,
            '--cell-width': `${cells.width}px`,
            '--cell-height': `${cells.height}px`,
            width: `${cells.columns * cells.width}px`,
            height: `${height}px`,
          }}
        >
          {shown.map(cell)}
        </div>
      )}
    </div>
  );
}
