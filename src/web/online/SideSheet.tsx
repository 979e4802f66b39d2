import './side-sheet.css';
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Dialog } from '../shell/Dialog.tsx';
import { SheetHead } from '../shell/SheetHead.tsx';

const wide = matchMedia('(width >= 72rem)');
const hasRoom = signal(wide.matches);
wide.addEventListener('change', ({ matches }) => (hasRoom.value = matches));

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

function Column({ title, onClose, children }: Props): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    ref.current?.focus();
    return () => void (opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <section ref={ref} class="paper side-sheet" aria-labelledby={titleId} tabIndex={-1}>
      <SheetHead title={title} titleId={titleId} onClose={onClose} />
      <div class="dialog-body">{children}</div>
    </section>
  );
}

/** Stays open beside the game on a wide screen, and is a dialog on any other. */
export function SideSheet(props: Props): JSX.Element {
  return hasRoom.value ? <Column {...props} /> : <Dialog {...props} />;
}
