import { useEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../../../set/card.ts';

/** About the time between deciding on a card and touching it. */
const SETTLE_MS = 400;

/** Tells whether a place holds a card that arrived too lately for anyone to have meant it. */
export function useSettling(cards: readonly Card[], guarded: boolean): (place: number) => boolean {
  const settled = useRef(cards);
  const [, refresh] = useState(cards);
  if (!guarded) settled.current = cards;
  useEffect(() => {
    if (settled.current === cards) return;
    const timer = setTimeout(() => refresh((settled.current = cards)), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [cards.join()]);
  // With more or fewer cards the whole table shifts, and every place is somewhere new.
  return (place) =>
    settled.current.length !== cards.length || settled.current[place] !== cards[place];
}
