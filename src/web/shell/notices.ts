import { signal } from '@preact/signals';

/** Things that went wrong outside the game, such as a full disk. Each stays until dismissed. */
export const notices = signal<readonly string[]>([]);

const alreadyShown = new Set<string>();

/** Shows a notice, once per visit to the page. */
export function notify(text: string): void {
  if (alreadyShown.has(text)) return;
  alreadyShown.add(text);
  notices.value = [...notices.peek(), text];
}

export function dismiss(text: string): void {
  notices.value = notices.value.filter((other) => other !== text);
}
