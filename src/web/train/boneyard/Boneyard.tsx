import type { ComponentChildren, JSX } from 'preact';
import type { Playing } from '../table/use-play.ts';
import { Pile } from './Pile.tsx';

interface Props {
  readonly playing: Playing;
  readonly onPick: (bone: number) => void;
  /** Given where the boneyard takes room from the trains. */
  readonly onClose?: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

export function Boneyard({ playing, onPick, onClose, children }: Props): JSX.Element | null {
  const { board, layout } = playing.view;
  if (!board || !layout) return null;
  return (
    <section class="train-boneyard" aria-label="Boneyard" data-lit={playing.mustDraw}>
      {children}
      <header>
        <h2>{playing.mustDraw ? 'Pick any bone' : 'Boneyard'}</h2>
        {onClose ? (
          <button type="button" class="button" onClick={onClose}>
            Put away
          </button>
        ) : (
          <span>{board.bones.length > 0 ? `${board.bones.length} left` : 'empty'}</span>
        )}
      </header>
      <Pile layout={layout} bones={board.bones} onPick={onPick} />
    </section>
  );
}
