import './boneyard.css';
import type { CSSProperties, JSX, Ref } from 'preact';
import { at } from '../../../core/list.ts';
import type { Pose } from '../../../train/scatter/collision.ts';
import type { Scatter } from '../../../train/scatter/scatter.ts';
import type { Size } from '../../shell/use-size.ts';

interface Props {
  readonly pile: Scatter;
  readonly present: readonly number[];
  readonly room: Size;
  readonly surface?: Ref<HTMLDivElement>;
}

const LARGEST_HALF = 46;

/** Close to the room's shape, in steps, so that a small change of size moves no bone. */
export function aspectOf({ width, height }: Size): number {
  return 1.25 ** Math.round(Math.log(width / Math.max(1, height)) / Math.log(1.25));
}

/** Face-down bones, as large as the room allows. */
export function Bones({ pile, present, room, surface }: Props): JSX.Element {
  const unit = Math.min(room.width / pile.width, room.height / pile.height, LARGEST_HALF);
  const transform = ({ x, y, angle }: Pose): string =>
    `translate(${x * unit}px, ${y * unit}px) rotate(${angle}rad)`;
  const style: CSSProperties = {
    '--half': `${unit}px`,
    width: `${pile.width * unit}px`,
    height: `${pile.height * unit}px`,
  };
  return (
    <div ref={surface} class="train-bones" style={style}>
      {present.map((place) => (
        <span
          key={place}
          class="train-domino face-down"
          data-bone={place}
          style={{
            transform: transform(at(pile.bones, place)),
            '--thrown': transform(at(pile.thrown, place)),
          }}
        />
      ))}
    </div>
  );
}
