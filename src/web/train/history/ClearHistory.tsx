import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/words.ts';
import { announce } from '../../shell/Announcer.tsx';
import { Dialog } from '../../shell/Dialog.tsx';
import { trainHistory } from './history-slot.ts';
import { trainRecords } from './records-slot.ts';

interface Props {
  readonly count: number;
  /** Called once the dialog has gone, and this button with it. */
  readonly onCleared: () => void;
}

export function ClearHistory({ count, onCleared }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const clear = (): void => {
    trainHistory.set([]);
    trainRecords.set([]);
    announce('The history is cleared.');
    requestAnimationFrame(onCleared);
  };
  return (
    <div>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Clear the history
      </button>
      {asking && (
        <Dialog title="Clear the history?" onClose={() => setAsking(false)}>
          <div class="stack">
            <p>This removes {counted(count, 'finished game')} from this device, for good.</p>
            <div class="row">
              <button type="button" class="button primary" onClick={() => setAsking(false)}>
                Keep the history
              </button>
              <button type="button" class="button" onClick={clear}>
                Clear it
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}
