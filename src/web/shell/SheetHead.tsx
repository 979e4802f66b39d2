import type { JSX } from 'preact';
import { Icon } from './Icon.tsx';

interface Props {
  readonly title: string;
  /** What the sheet's `aria-labelledby` points to. */
  readonly titleId: string;
  readonly onClose: () => void;
}

export function SheetHead({ title, titleId, onClose }: Props): JSX.Element {
  return (
    <div class="dialog-head">
      <h2 id={titleId}>{title}</h2>
      <button type="button" class="button quiet" aria-label="Close" onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
}
