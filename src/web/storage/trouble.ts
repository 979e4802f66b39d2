// What has gone wrong with storage: writes still to be tried again, and what to tell the player.
import { signal } from '@preact/signals';
import type { Refusal, Result } from '../../core/result.ts';
import * as t from '../../words/compiled/text/storage.ts';
import { isMarkedUnread, markUnread, tryStorage } from './stored.ts';

const RETRY_MS = 5000;

/** Why something is not saved, for as long as that is so. */
export const notSaving = signal<Refusal | undefined>(undefined);

/** Sentences about values that this page was the first to find unreadable. */
export const damage = signal<readonly string[]>([]);

type Write = () => Result<null>;

const failed = new Map<Write, Refusal>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Makes a write now and, if it fails, whenever there may be room. */
export function tryWrite(write: Write): Result<null> {
  const outcome = write();
  if (outcome.ok) failed.delete(write);
  else failed.set(write, outcome.refusal);
  [notSaving.value] = failed.values();
  clearTimeout(timer);
  if (failed.size > 0) timer = setTimeout(retryWrites, RETRY_MS);
  return outcome;
}

export function retryWrites(): void {
  for (const write of failed.keys()) tryWrite(write);
}

for (const moment of ['storage', 'visibilitychange', 'pagehide']) {
  addEventListener(moment, retryWrites);
}

/** Says once, on whichever page finds it, that the value under a key is left unread. */
export function reportUnread(key: string, sentence: string, why?: Refusal): void {
  tryStorage(() => {
    if (isMarkedUnread(key)) return;
    markUnread(key);
    const isNewer = why?.code === 'unknown-version';
    damage.value = [...damage.peek(), t.leftUnread({ sentence, isNewer })];
  });
}
