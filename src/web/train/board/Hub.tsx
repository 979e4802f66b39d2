import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Domino } from '../art/Domino.tsx';
import { type Layout, pointOn } from './layout.ts';

/** The turntable with the engine on it, and the rails that lead from it to each train. */
export function Hub({ layout, engine }: { layout: Layout; engine: number }): JSX.Element | null {
  const { hub, half, tracks } = layout;
  const mask = useId();
  if (!hub) return null;
  const path = tracks
    .map((track) => {
      const bend = pointOn(track, -Math.abs(track.from.x - hub.x) * 0.7);
      return `M${hub.x} ${hub.y}Q${bend.x} ${bend.y} ${track.from.x} ${track.from.y}`;
    })
    .join('');
  const gauge = half * 0.46;
  return (
    <div aria-hidden="true">
      <svg class="train-approaches" aria-hidden="true">
        <mask id={mask}>
          <path d={path} stroke="#fff" stroke-width={gauge} />
          <path d={path} stroke="#000" stroke-width={gauge - 4} />
        </mask>
        <path d={path} stroke="#0003" stroke-width={half * 0.76} stroke-dasharray="5 9" />
        <path d={path} stroke="#ffecbe42" stroke-width={gauge} mask={`url(#${mask})`} />
      </svg>
      <div class="train-turntable" style={{ width: `${2 * hub.radius}px` }}>
        <Domino tile={[engine, engine]} />
      </div>
    </div>
  );
}
