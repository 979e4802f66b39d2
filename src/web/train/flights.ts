import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../core/game.ts';
import { tileIndex } from '../../train/tile.ts';
import type { TrainEvent, TrainTypes } from '../../train/types.ts';
import type { TableLink } from '../play/link.ts';
import { useNewEvents } from '../play/link.ts';
import { wantsLessMotion } from '../shell/preferences.ts';

const FLIGHT = { duration: 280, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)' };

/** Slides an element to where it now lies, from where it was last seen. */
export function flyIn(element: Element | null | undefined, from: DOMRect | null | undefined): void {
  if (!element || !from || wantsLessMotion()) return;
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  element.animate({ transform: [`translate(${x}px, ${y}px) scale(1.2)`, 'none'] }, FLIGHT);
}

export interface Flights {
  /** Notes where the tile or bone of the viewer's next move lies now. */
  leaveFrom(place: DOMRect | string): void;
  /** Where this seat's tile comes from, if the viewer moved it. */
  origin(seat: Seat): DOMRect | null;
}

/** Flies each drawn bone from the boneyard to its new owner. The trains fly played tiles. */
export function useFlights(
  link: TableLink<TrainTypes>,
  root: RefObject<HTMLElement | null>,
): Flights {
  const left = useRef<DOMRect | null>(null);
  const draws = useRef<{ draw: Extract<TrainEvent, { type: 'drew' }>; from?: DOMRect }[]>([]);
  const find = (selector: string): Element | null => root.current?.querySelector(selector) ?? null;
  // This runs before the render that takes the bone away.
  useNewEvents(link, (fresh) => {
    for (const { event } of fresh) {
      if (event.type !== 'drew') continue;
      const bone = find(`.train-boneyard [data-bone="${event.bone}"]`) ?? find('.train-bone-count');
      draws.current.push({ draw: event, from: bone?.getBoundingClientRect() });
    }
  });
  useLayoutEffect(() => {
    for (const { draw, from } of draws.current.splice(0)) {
      const own = draw.tile && find(`[data-tile="${tileIndex(draw.tile)}"]`);
      flyIn(own ?? find(`[data-train="${draw.seat}"] .train-plate-hand .train-domino`), from);
    }
  });
  return {
    leaveFrom: (place) => {
      left.current =
        typeof place === 'string' ? (find(place)?.getBoundingClientRect() ?? null) : place;
    },
    origin: (seat) => (seat === link.seat.peek() ? left.current : null),
  };
}
