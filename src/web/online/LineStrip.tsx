import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../shell/Announcer.tsx';
import type { Line } from './line.ts';
import { Strip } from './Strip.tsx';

/** Says so whenever what is on screen may be out of date, or a request is being held back. */
export function LineStrip({ line }: { readonly line: Line }): JSX.Element | null {
  const hitch = line.hitch.value;
  const isLost = line.state.value === 'lost';
  useEffect(() => (isLost ? () => announce('Connected again.') : undefined), [isLost]);
  if (hitch?.code === 'protocol') {
    return (
      <Strip warning text={hitch.message}>
        <button type="button" class="button" onClick={() => location.reload()}>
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
