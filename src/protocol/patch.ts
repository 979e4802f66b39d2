import type { GameTypes } from '../core/game.ts';
import type { SentUpdate, Update } from './replies.ts';

type Replacement = readonly [value: unknown];
type Splice = readonly [start: number, removed: number, added: readonly unknown[]];
type Parts = { readonly [key: string]: Patch };

/** How to make one JSON value from another. An object patches the fields or items that it names. */
export type Patch = Replacement | Splice | Parts;

/** `before` is left as it is, and shares with the result every part that has not changed. */
export function patched(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) {
    if (patch.length === 1) return patch[0];
    const [start, removed, added] = patch as unknown as Splice;
    return (before as unknown[]).toSpliced(start, removed, ...added);
  }
  const after = (Array.isArray(before) ? [...before] : { ...(before as object) }) as Record<
    string,
    unknown
  >;
  for (const [key, part] of Object.entries(patch as Parts)) after[key] = patched(after[key], part);
  return after;
}

/** Gives each update its whole view. It must be shown all of a socket's updates, in order. */
export function viewKeeper<T extends GameTypes>(): (sent: SentUpdate<T>) => Update<T> {
  let view: T['view'];
  return ({ game: sent, ...rest }) => {
    if (!sent) return rest;
    const { patch, ...game } = sent;
    view = patch ? patched(view, patch) : game.view;
    return { ...rest, game: { ...game, view } };
  };
}
