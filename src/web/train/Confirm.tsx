import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from '../shell/Dialog.tsx';

interface Props {
  readonly title: string;
  readonly yes: string;
  readonly no: string;
  readonly onYes: () => void;
  readonly onNo: () => void;
  readonly children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, yes, no, onYes, onNo, children }: Props): JSX.Element {
  return (
    <Dialog title={title} onClose={onNo}>
      <div class="stack">
        {children}
        <div class="row">
          <button type="button" class="button primary settles" onClick={onYes}>
            {yes}
          </button>
          <button type="button" class="button" onClick={onNo}>
            {no}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
