import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const KEPT = 6;
const sentences = signal<readonly { readonly key: number; readonly text: string }[]>([]);
let spoken = 0;

/** Has a screen reader say a sentence, after whatever it is saying. */
export function announce(text: string): void {
  sentences.value = [...sentences.peek().slice(1 - KEPT), { key: spoken++, text }];
}

/** Takes back all that was said, so that the next person at this screen cannot read it. */
export function clearAnnouncements(): void {
  sentences.value = [];
}

export function Announcer(): JSX.Element {
  return (
    <div class="visually-hidden" aria-live="polite" aria-relevant="additions" data-announcer>
      {sentences.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
