import type { JSX } from 'preact';
import { at } from '../../../core/list.ts';
import { counted } from '../../../core/words.ts';
import type { Rules } from '../../../train/options.ts';
import { handScore } from '../../../train/scoring.ts';
import type { Cast } from '../../../train/sentences.ts';
import type { Tile } from '../../../train/tile.ts';
import type { Round } from '../../../train/types.ts';
import { TileRow } from '../art/TileRow.tsx';

interface Props {
  readonly round: Round;
  readonly rules: Rules;
  readonly cast: Cast;
  readonly lit: readonly Tile[];
}

/** Every hand face up, and the boneyard too for whoever wants it. */
export function Hands({ round, rules, cast, lit }: Props): JSX.Element {
  const { board, hands, deal, outcome } = round;
  const bones = board.bones.map((bone) => at(deal.boneyard, bone));
  return (
    <>
      <ul class="train-replay-hands" aria-label="Hands">
        {hands.map((hand, seat) => {
          const toMove = !outcome && seat === board.turn.seat;
          return (
            <li key={seat} data-to-move={toMove}>
              <p>
                <b>{seat === cast.you ? 'You' : cast.names[seat]}:</b>{' '}
                {counted(handScore(hand, rules), 'point')}
                {toMove && ', next to move'}
              </p>
              <TileRow tiles={hand} lit={lit} />
            </li>
          );
        })}
      </ul>
      <details class="train-replay-boneyard">
        <summary>Boneyard: {counted(bones.length, 'bone')}</summary>
        <TileRow tiles={bones} />
      </details>
    </>
  );
}
