import type { ComponentChildren, JSX } from 'preact';
import type { Tile } from '../../../train/tile.ts';
import { Locomotive } from '../art/Locomotive.tsx';
import { TileRow } from '../art/TileRow.tsx';

interface LaneProps {
  readonly name: string;
  readonly tiles: readonly Tile[];
  readonly marked?: boolean;
  /** A few words after the open end. */
  readonly note?: string;
}

/** One train in a picture. */
export function Lane({ name, tiles, marked, note }: LaneProps): JSX.Element {
  return (
    <div class="train-rules-lane">
      <b>{name}</b>
      <TileRow tiles={tiles} laid />
      {marked && <Locomotive label="with a marker" />}
      {note && <span class="train-rules-note">{note}</span>}
    </div>
  );
}

interface PictureProps {
  readonly caption: string;
  readonly children: ComponentChildren;
}

export function Picture({ caption, children }: PictureProps): JSX.Element {
  return (
    <figure>
      <div class="train-baize train-rules-picture">{children}</div>
      <figcaption class="help">{caption}</figcaption>
    </figure>
  );
}
