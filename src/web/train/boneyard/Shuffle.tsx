import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { range } from '../../../core/list.ts';
import { seededRandom } from '../../../core/random.ts';
import { scatter } from '../../../train/scatter/scatter.ts';
import { useSize } from '../../shell/use-size.ts';
import { aspectOf, Bones } from './Bones.tsx';

interface Props {
  readonly count: number;
  readonly seed: string;
  readonly onDone: () => void;
}

/** The bones land in a heap and are pushed apart. Any tap, drag or key skips it. */
export function Shuffle({ count, seed, onDone }: Props): JSX.Element {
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
        Skip the shuffle
      </button>
    </div>
  );
}
