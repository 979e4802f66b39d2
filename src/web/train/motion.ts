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
