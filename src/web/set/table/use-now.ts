import { useEffect, useState } from 'preact/hooks';
import type { SetLink } from './link.ts';

/** The table's time. While `running`, it renders again at each whole second from `origin`. */
export function useNow(link: SetLink, origin: number, running: (now: number) => boolean): number {
  const [, tick] = useState({});
  const now = link.now();
  const isRunning = running(now) && !link.pause?.on.value;
  useEffect(() => {
    if (!isRunning) return;
    const intoSecond = (((now - origin) % 1000) + 1000) % 1000;
    const timer = setTimeout(() => tick({}), 1000 - intoSecond - (link.now() - now));
    return () => clearTimeout(timer);
  });
  return now;
}
