import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../shell/Announcer.tsx';
import { takeUpdate } from '../shell/offline.ts';
import type { Line } from './line.ts';
import { Strip } from './Strip.tsx';

/** The page may have come from the offline copy, which a plain reload would serve again. */
async function reloadAfresh(): Promise<void> {
  await takeUpdate();
  location.reload();
}

/** Says so whenever what is on screen may be out of date, or a request is being held back. */
export function LineStrip({ line }: { readonly line: Line }): JSX.Element | null {
  const hitch = line.hitch.value;
  const isLost = line.state.value === 'lost';
  useEffect(() => (isLost ? () => announce('Connected again.') : undefined), [isLost]);
  if (hitch?.code === 'protocol') {
    return (
      <Strip warning text={hitch.message}>
        <button type="button" class="button" onClick={reloadAfresh}>
          Reload
        </button>
      </Strip>
    );
  }
  if (hitch) return <Strip warning text={`${hitch.message} Still trying…`} />;
  if (!isLost) return null;
  const unsent = line.sending.value === 'act' ? ' Your move is waiting.' : '';
  return <Strip warning text={`Reconnecting…${unsent}`} />;
}
