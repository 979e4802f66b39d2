import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameTypes } from '../../core/game.ts';
import type { Told } from '../../table/ledger.ts';
import type { TableLink } from './link.ts';

/** Hands over each batch of events that arrives while the screen is up: for sounds and speech. */
export function useNewEvents<T extends GameTypes>(
  link: TableLink<T>,
  onEvents: (events: readonly Told<T>[]) => void,
): void {
  const listener = useRef(onEvents);
  listener.current = onEvents;
  useLayoutEffect(() => {
    let heard = link.snapshot.peek().events.at(-1)?.n ?? -1;
    return link.snapshot.subscribe(({ events }) => {
      const fresh = events.slice(events.findLastIndex(({ n }) => n <= heard) + 1);
      heard = events.at(-1)?.n ?? heard;
      if (fresh.length > 0) listener.current(fresh);
    });
  }, [link]);
}
