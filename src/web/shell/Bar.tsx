import { signal } from '@preact/signals';
import { type ComponentChildren, createPortal, type JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

/** The place in the page's top bar where a screen may put its own buttons. */
export const barPlace = signal<HTMLElement | null>(null);

/** Shows its children in the top bar, wherever it is rendered. A phone has room for three. */
export function BarActions({
  children,
}: {
  readonly children: ComponentChildren;
}): JSX.Element | null {
  return barPlace.value && createPortal(children, barPlace.value);
}

interface BarButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
}

/** An icon, with its label beside it where the bar has room. */
export function BarButton({ icon, label, onClick }: BarButtonProps): JSX.Element {
  return (
    <button type="button" class="button quiet" title={label} onClick={onClick}>
      <Icon name={icon} />
      <span class="bar-label">{label}</span>
    </button>
  );
}
