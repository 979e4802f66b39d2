import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as t from '../../../words/compiled/text/online/banners.ts';
import { announce } from '../../shell/Announcer.tsx';
import { Icon } from '../../shell/Icon.tsx';

interface Props {
  readonly text: string;
  /** Something is wrong, rather than merely worth knowing. */
  readonly warning?: boolean;
  readonly onDismiss?: () => void;
  /** Its buttons. */
  readonly children?: ComponentChildren;
}

/** A line of news above the table. It takes room from the table, and so covers none of it. */
export function Banner({ text, warning, onDismiss, children }: Props): JSX.Element {
  useEffect(() => announce(text), [text]);
  return (
    <div class="online-banner" data-warning={warning}>
      <p>{text}</p>
      {children}
      {onDismiss && (
        <button type="button" class="button quiet" aria-label={t.dismiss} onClick={onDismiss}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
