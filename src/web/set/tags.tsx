import type { ComponentChildren, JSX } from 'preact';

/** A message's `<b>`. */
export function b(parts: ComponentChildren): JSX.Element {
  return <b>{parts}</b>;
}

/** A message's `<unseen>`, which only a screen reader gives. */
export function unseen(parts: ComponentChildren): JSX.Element {
  return <span class="visually-hidden">{parts}</span>;
}
