import { signal } from '@preact/signals';
import type { Info } from '../../protocol/replies.ts';
import { type Absence, fetchInfo } from './http.ts';

const RETRY_MS = 2000;

/** What the server says of itself, or why it does not. `null` until the first answer. */
export const serverInfo = signal<Info | Absence | null>(null);

async function look(): Promise<void> {
  serverInfo.value = await fetchInfo();
  if (serverInfo.peek() === 'unreachable') setTimeout(look, RETRY_MS);
}

/** A server that was restarted may have a new address to give out. */
export async function refreshServerInfo(): Promise<void> {
  const info = await fetchInfo();
  if (typeof info === 'object') serverInfo.value = info;
}

void look();
