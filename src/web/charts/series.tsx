import type { JSX } from 'preact';
import { at } from '../../core/list.ts';

export interface Series {
  readonly name: string;
  /** In order of `x`, which is a whole number. */
  readonly points: readonly { readonly x: number; readonly y: number }[];
}

const CIRCLE = 'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0';
const SHAPES = [CIRCLE, 'M-4-4h8v8h-8z', 'M0-5.5l5 9h-10z', 'M0-6l5 6-5 6-5-6z', 'M0 5.5l5-9h-10z'];
const DASHES = ['none', '9 5', '1 5', '12 5 1 5'];

/** Five shapes, solid and then hollow, so that no two of ten series differ by colour alone. */
export function Marker({ index }: { readonly index: number }): JSX.Element {
  const kind = index < SHAPES.length ? 'chart-marker' : 'chart-marker hollow';
  return <path class={kind} d={at(SHAPES, index % SHAPES.length)} />;
}

export function lineStyle(index: number): Record<string, string> {
  return { '--series': `var(--series-${index})`, '--dashes': at(DASHES, index % DASHES.length) };
}

export function Legend({ series }: { readonly series: readonly Series[] }): JSX.Element {
  return (
    <ul class="chart-legend" aria-hidden="true">
      {series.map(({ name }, index) => (
        <li key={index}>
          <svg viewBox="-22 -8 44 16" aria-hidden="true" style={lineStyle(index)}>
            <path class="chart-line" d="M-21 0h42" />
            <Marker index={index} />
          </svg>
          <span>{name}</span>
        </li>
      ))}
    </ul>
  );
}
