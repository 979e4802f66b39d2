import { computed, effect, signal } from '@preact/signals';
import { damage, notSaving } from '../storage/trouble.ts';

const raised = signal<readonly string[]>([]);
const dismissed = signal<readonly string[]>([]);

const standing = computed(() => [
  ...new Set([notSaving.value?.message ?? [], damage.value, raised.value].flat()),
]);

/** Things that went wrong outside the game, such as a full disk. Each stays until dismissed. */
export const notices = computed(() =>
  standing.value.filter((text) => !dismissed.value.includes(text)),
);

// Trouble that ended and has come back is news again.
effect(() => {
  const still = standing.value;
  dismissed.value = dismissed.peek().filter((text) => still.includes(text));
});

/** Shows a notice, once per visit to the page. */
export function notify(text: string): void {
  if (!raised.peek().includes(text)) raised.value = [...raised.peek(), text];
}

export function dismiss(text: string): void {
  dismissed.value = [...dismissed.value, text];
}
