import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../shell/Dialog.tsx';

interface Props {
  readonly label: string;
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** A button that opens its children in a dialog. */
export function SheetButton({ label, title, wide, children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} wide={wide} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
