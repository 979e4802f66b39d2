import './art.css';
import type { JSX } from 'preact';

const BODY =
  'M2 3h19v4h-2v7h5v-2a3 3 0 0 1 6 0v2h3V10l-2-4V3h10v3l-2 4v4a7 7 0 0 1 3 10l5 8H36v-3H4V7H2z';
const WHEELS = 'M12 28h0M25.5 30.5h0M35 30.5h0';

interface Props {
  readonly colour?: string | undefined;
  /** What it stands for. Without one it is decoration. */
  readonly label?: string | undefined;
}

/** The marker that opens a train to everyone. Its width is the CSS length `--locomotive`. */
export function Locomotive({ colour = '#d9342b', label }: Props): JSX.Element {
  return (
    <svg
      class="train-locomotive"
      viewBox="0 0 48 37"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={BODY} fill={colour} stroke="#fff8e7" stroke-width="2.6" paint-order="stroke" />
      <path d="M7.5 8.5h8v7h-8z" fill="#ffe9a8" />
      <path d="M23 14v11M33 14v11M31 4.5h10" stroke="#f2c25b" stroke-width="2" />
      <g stroke-linecap="round">
        <path d={WHEELS} stroke="#fff8e7" stroke-width="11" />
        <path d="M12 28h0" stroke="#fff8e7" stroke-width="16" />
        <path d={WHEELS} stroke="#2a2118" stroke-width="8.5" />
        <path d="M12 28h0" stroke="#2a2118" stroke-width="13.5" />
        <path d="M12 28l13.5 2.5H35" fill="none" stroke="#f2c25b" stroke-width="2" />
      </g>
    </svg>
  );
}
