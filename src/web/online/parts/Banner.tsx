import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as t from '../../../words/compiled/text/online/banners.ts';
import { announce } from '../../shell/Announcer.tsx';
import { BarActions } from '../../shell/Bar.tsx';
import { Dialog } from '../../shell/Dialog.tsx';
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

interface PromptProps {
  readonly text: string;
  /** A few words for its button, and for the title of the sheet that this opens. */
  readonly label: string;
  /** Only the button, in the top bar, where it neither moves a piece nor lies over one. */
  readonly onRail: boolean;
  /** What the sheet holds. */
  readonly children: ComponentChildren;
}

/** News that may come at any moment. Nothing can be answered until its sheet has been asked for. */
export function Prompt({ text, label, onRail, children }: PromptProps): JSX.Element {
  const isOpen = useSignal(false);
  useEffect(() => void (onRail && announce(text)), [text]);
  const button = (
    <button
      type="button"
      class="button primary settles online-prompt"
      onClick={() => (isOpen.value = true)}
    >
      <span>{label}</span>
    </button>
  );
  return (
    <>
      {onRail ? <BarActions>{button}</BarActions> : <Banner text={text}>{button}</Banner>}
      {isOpen.value && (
        <Dialog title={label} onClose={() => (isOpen.value = false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
