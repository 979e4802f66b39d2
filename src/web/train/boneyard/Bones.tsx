import './boneyard.css';
import type { CSSProperties, JSX, Ref } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { at, range } from '../../../core/list.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Pose } from '../../../train/scatter/collision.ts';
import { type Scatter, scatter } from '../../../train/scatter/scatter.ts';
import * as t from '../../../words/compiled/text/train/table.ts';
import { type Size, useSize } from '../../shell/use-size.ts';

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

interface ShuffleProps {
  readonly count: number;
  readonly seed: string;
  readonly onDone: () => void;
}

/** The bones land in a heap and are pushed apart. Any tap, drag or key skips it. */
export function Shuffle({ count, seed, onDone }: ShuffleProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const room = useSize(root);
  const aspect = room && aspectOf(room);
  const pile = useMemo(
    () => (aspect ? scatter(count, seededRandom(seed), aspect) : null),
    [count, seed, aspect],
  );
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('click', onDone, listening);
    addEventListener('keydown', onDone, listening);
    // A drag from the hand makes no click, and must find the trains uncovered. A press on the
    // shuffle itself waits for its click, which would otherwise land on a train.
    const onPress = ({ target }: PointerEvent): void => {
      if (!(target as Element).closest('.train-shuffle')) onDone();
    };
    addEventListener('pointerdown', onPress, listening);
    return () => listening.abort();
  }, [onDone]);
  return (
    <div
      class="train-shuffle"
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && onDone()}
    >
      <div ref={root} class="train-pile">
        {pile && room && <Bones pile={pile} present={range(count)} room={room} />}
      </div>
      <button type="button" class="button" onClick={onDone}>
        {t.skipShuffle}
      </button>
    </div>
  );
}
