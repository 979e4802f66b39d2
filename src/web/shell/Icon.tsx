import type { JSX } from 'preact';

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  home: 'M3 11l9-8 9 8M5.5 9.5V20h5v-6h3v6h5V9.5',
  back: 'M15 4l-8 8 8 8',
  next: 'M9 4l8 8-8 8',
  close: 'M5 5l14 14M19 5L5 19',
  check: 'M4 13l5 5L20 6',
  menu: 'M4 6h16M4 12h16M4 18h16',
  more: 'M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0',
  rules: 'M12 6.5C10 4.5 6 4 3 4.5v14c3-.5 7 0 9 2 2-2 6-2.5 9-2v-14c-3-.5-7 0-9 2v14',
  settings: 'M3 7h9m5 0h4M3 17h4m5 0h9M14.5 4.5v5M9.5 14.5v5',
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4l13 8-13 8z',
  shuffle: 'M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3',
  hint: 'M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4',
  flag: 'M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0',
  sort: 'M4 6h16M4 12h11M4 18h6',
  flip: 'M4 8h15m-4-4l4 4-4 4M20 16H5m4-4l-4 4 4 4',
  plan: 'M2 5h9v6H2zM11 8h6v5M13 13h9v6h-9z',
  undo: 'M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
  share: 'M12 15V3M8 7l4-4 4 4M6 11H4v10h16V11h-2',
  chat: 'M4 4h16v12H10l-5 4v-4H4z',
  bot: 'M5 8h14v11H5zM12 8V4M9.5 12v2M14.5 12v2M2 12v3M22 12v3',
  people:
    'M9 11a3.5 3.5 0 1 0-.1 0M2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 0 1 0 6M18.5 14.5c2 1 3.5 2.5 3.5 5.5',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
