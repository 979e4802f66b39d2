import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Cast, tableSentences, who } from '../../../train/sentences.ts';
import type { TrainTypes } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { Dialog } from '../../shell/Dialog.tsx';
import { WholeTrains } from '../board/WholeTrains.tsx';
import { ScoreSheet } from '../results/ScoreSheet.tsx';
import { Log } from './Log.tsx';
import { WrapUp } from './WrapUp.tsx';

interface Props {
  readonly link: TableLink<TrainTypes>;
  readonly cast: Cast;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

const KEYS = [
  ['Arrows', 'Move among your tiles, or among the trains'],
  ['Enter', 'Pick a tile up, then play it on a train'],
  ['Escape', 'Put the tile down'],
  ['Shift and arrows', 'Move a tile along your rack'],
  ['F', 'Flip a tile'],
  ['D', 'Draw'],
  ['R', 'Read out the open ends and what is owed'],
];

/** All that is wanted now and then: scores, the log, ending early, and the keys. */
export default function Menu({ link, cast, onClose, children }: Props): JSX.Element {
  const { view, events } = link.snapshot.value;
  const [whole, showWhole] = useState(false);
  return (
    <Dialog title={`Round ${view.round + 1} of ${view.rules.rounds}`} onClose={onClose}>
      <div class="stack">
        <div class="row">
          <button type="button" class="button" onClick={() => showWhole(true)}>
            See the trains in full
          </button>
          <WrapUp link={link} />
          {children}
        </div>
        {view.scores.length > 0 && (
          <ScoreSheet names={cast.names.map((_, seat) => who(seat, cast))} scores={view.scores} />
        )}
        <h3>This round, latest first</h3>
        <Log events={events} cast={cast} label="This round" />
        <details>
          <summary>The table in words</summary>
          <p>{tableSentences(view, cast)}</p>
        </details>
        <details>
          <summary>Playing by keyboard</summary>
          <dl class="train-keys">
            {KEYS.map(([key, use]) => (
              <div key={key}>
                <dt>{key}</dt>
                <dd>{use}</dd>
              </div>
            ))}
          </dl>
        </details>
      </div>
      {whole && view.board && (
        <WholeTrains
          board={view.board}
          cast={cast}
          first={cast.you ?? 0}
          onClose={() => showWhole(false)}
        />
      )}
    </Dialog>
  );
}
