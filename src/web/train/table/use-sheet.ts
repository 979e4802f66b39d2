import { useEffect, useState } from 'preact/hooks';
import { trainSettings } from '../settings-slot.ts';

const PAUSE_MS = 1100;

/**
 * Whether a sheet lies over the trains. It comes a moment after `due` does, so that the move
 * before it can be seen, and the player may put it away or bring it back.
 */
export function useSheet(due: boolean): [boolean, (open: boolean) => void] {
  const [chosen, choose] = useState({ due, open: due });
  const atOnce = trainSettings.value.pace === 'instant';
  const current = chosen.due === due ? chosen : null;
  useEffect(() => {
    if (current) return;
    if (!due) return choose({ due, open: false });
    const timer = setTimeout(() => choose({ due, open: true }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [due, current]);
  return [current ? current.open : due && atOnce, (open) => choose({ due, open })];
}
