import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clockTime } from '../../../set/phrases.ts';
import { Dialog } from '../../shell/Dialog.tsx';
import { Icon, type IconName } from '../../shell/Icon.tsx';
import { focusBoard } from '../board/focus.ts';
import type { SetLink } from './link.ts';
import { useNow } from './use-now.ts';

export function Clock({ link }: { readonly link: SetLink }): JSX.Element {
  const startedAt = link.snapshot.value.view.startedAt ?? link.now();
  const now = useNow(link, startedAt, () => true);
  return (
    <span class="set-clock" role="timer">
      {clockTime(Math.max(0, now - startedAt))}
    </span>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onUse: () => void;
}

export function Tool({ icon, label, onUse }: ToolProps): JSX.Element {
  function onClick(event: MouseEvent): void {
    // Someone with one hand on the mouse and one on the keys should not lose the keys.
    if (event.detail > 0) focusBoard();
    onUse();
  }
  return (
    <button type="button" class="button set-tool" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

interface FinalToolProps extends ToolProps {
  /** What will happen, and cannot be undone. */
  readonly warning: string;
}

/** A tool that asks first. */
export function FinalTool({ icon, label, warning, onUse }: FinalToolProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function confirm(): void {
    close();
    onUse();
  }
  return (
    <>
      <Tool icon={icon} label={label} onUse={() => setAsking(true)} />
      {asking && (
        <Dialog title={`${label}?`} onClose={close}>
          <div class="stack">
            <p>{warning}</p>
            <div class="row">
              <button type="button" class="button primary" onClick={confirm}>
                Yes, {label.toLowerCase()}
              </button>
              <button type="button" class="button" onClick={close}>
                Play on
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
