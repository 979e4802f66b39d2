import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly onClick: () => void;
}

/** The one obvious next step. It takes the focus, so that Enter goes on. */
export function Onward({ label, onClick }: Props): JSX.Element {
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => ref.current?.focus(), []);
  return (
    <button ref={ref} type="button" class="button primary" onClick={onClick}>
      {label}
    </button>
  );
}
