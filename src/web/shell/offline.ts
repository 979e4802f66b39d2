import { href } from './address.ts';

/** Missing over plain http and in some private windows, where the app simply needs its network. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

/** Has the browser keep the whole app for use with no network. */
export function keepForOffline(): void {
  if (import.meta.env.PROD) workers?.register(href('sw.js')).catch(() => {});
}

/** Switches to a version that is already downloaded. Only for a page with no game on it. */
export async function takeUpdate(): Promise<void> {
  const waiting = (await workers?.getRegistration().catch(() => undefined))?.waiting;
  if (!waiting) return;
  workers?.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage('take-over-if-alone');
}
