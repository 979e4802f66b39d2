import type { ComponentChildren, JSX } from 'preact';
import type { Cast } from '../../../core/manifest.ts';
import { type Board, openEnd, trainIds, trainOf } from '../../../train/board.ts';
import { doublesInForce } from '../../../train/legal.ts';
import { endCaption, who } from '../../../train/sentences.ts';
import type { TrainView } from '../../../train/types.ts';
import { mexican } from '../../../words/compiled/text/train/board.ts';
import * as t from '../../../words/compiled/text/train/table.ts';
import { Locomotive } from '../art/Locomotive.tsx';
import { Pile } from './Pile.tsx';

interface Props {
  readonly layout: NonNullable<TrainView['layout']>;
  /** The places where a bone still lies. */
  readonly bones: readonly number[];
  /** Asks the player to pick one. */
  readonly lit: boolean;
  readonly onPick: (bone: number) => void;
  /** Given where the boneyard takes room from the trains. */
  readonly onClose?: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

export function Boneyard({ layout, bones, lit, onPick, onClose, children }: Props): JSX.Element {
  return (
    <section class="train-boneyard" aria-label={t.boneyard} data-lit={lit}>
      {children}
      <header>
        <h2>{lit ? t.pickBone : t.boneyard}</h2>
        {onClose ? (
          <button type="button" class="button" onClick={onClose}>
            {t.putAway}
          </button>
        ) : (
          <span>{t.bonesLeft({ count: bones.length })}</span>
        )}
      </header>
      <Pile layout={layout} bones={bones} onPick={onPick} />
    </section>
  );
}

/** The trains in one line, for while the boneyard lies over them. */
export function OpenEnds({ board, cast }: { board: Board; cast: Cast }): JSX.Element {
  return (
    <ul class="train-open-ends" aria-label={t.openEnds}>
      {trainIds(board).map((id) => (
        <li key={id} data-double={doublesInForce(board).includes(id)}>
          <span class="visually-hidden">{endCaption(board, id, cast)}</span>
          <small aria-hidden="true">{id === 'mexican' ? mexican : who(id, cast)}</small>
          <b aria-hidden="true">
            {openEnd(board, id)}
            {trainOf(board, id).marked && <Locomotive />}
          </b>
        </li>
      ))}
    </ul>
  );
}
