import type { JSX } from 'preact';
import { allowNotifications, notifications } from './alerts.ts';
import { useKeptFocus } from './focus.ts';

const STATES = {
  granted: 'While this tab is open, a notification tells you when the table needs you.',
  denied: "Notifications are blocked in this browser. A sound and the tab's title still call you.",
  missing: "While this tab is open, a sound and the tab's title tell you when the table needs you.",
} as const;

export function AlertsOffer(): JSX.Element {
  const state = notifications.value;
  return (
    <div class="stack" ref={useKeptFocus<HTMLDivElement>()} tabIndex={-1}>
      {state === 'default' ? (
        <button type="button" class="button" onClick={allowNotifications}>
          Notify me when it is my turn
        </button>
      ) : (
        <p class="help">{STATES[state]}</p>
      )}
    </div>
  );
}
