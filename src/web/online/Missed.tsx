import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from '../shell/Dialog.tsx';
import type { Stretch } from './news.ts';
import { Strip } from './Strip.tsx';
import type { Visit } from './visit.ts';

interface Props {
  readonly visit: Visit;
  readonly stretch: Stretch;
  readonly onDone: () => void;
}

export function Missed({ visit: { session, room, kit }, stretch, onDone }: Props): JSX.Element {
  const isOpen = useSignal(false);
  const audience = { names: room.seats.map(({ name }) => name), you: room.you.seat };
  const events = session.game.peek()?.events.slice(stretch.from, stretch.to) ?? [];
  return (
    <Strip text="Play went on while you were away." onDismiss={onDone}>
      <button type="button" class="button" onClick={() => (isOpen.value = true)}>
        Show me
      </button>
      {isOpen.value && (
        <Dialog title="While you were away" onClose={onDone}>
          <ol class="playing-missed">
            {events.map((told) => (
              <li key={told.n}>{kit.sentence(told.event, audience, told.by)}</li>
            ))}
          </ol>
        </Dialog>
      )}
    </Strip>
  );
}
