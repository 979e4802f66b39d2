import { effect, untracked } from '@preact/signals';
import { pageVisible } from '../play/visibility.ts';
import { appUrl } from '../shell/address.ts';
import { Line, type LineOptions } from './line.ts';

const HEARTBEAT_MS = 8000;

/** A line to this app's server, checked whenever the device wakes or its network changes. */
export function connect(options: Omit<LineOptions, 'url'> = {}): Line {
  const line = new Line({ ...options, url: new URL(appUrl()) });
  addEventListener('online', () => line.wake());
  addEventListener('offline', () => line.check());
  effect(() => {
    if (!pageVisible.value) return;
    untracked(() => line.state.value === 'connecting' || line.wake());
    const heartbeat = setInterval(() => line.check(), HEARTBEAT_MS);
    return () => clearInterval(heartbeat);
  });
  return line;
}
