import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from '../shell/Dialog.tsx';
import { Problem, useAttempt } from './Attempt.tsx';
import { seatsFor } from './choices.ts';
import { hostName, isHost, type Member, spareSeats, watchersOf } from './room.ts';
import { Strip } from './Strip.tsx';
import { takesTurns } from './titles.ts';
import type { Visit } from './visit.ts';

/** The watchers about whom this tab needs no more telling. */
const settled = signal<readonly string[]>([]);

function settle({ id }: Member): void {
  settled.value = [...settled.value, id];
}

interface Props {
  readonly visit: Visit;
}

function Offer({
  visit: { room, session },
  member,
}: Props & { readonly member: Member }): JSX.Element {
  const isOpen = useSignal(false);
  const attempt = useAttempt();
  return (
    <Strip text={`${member.name} could play.`} onDismiss={() => settle(member)}>
      <button type="button" class="button" onClick={() => (isOpen.value = true)}>
        Give a seat
      </button>
      {isOpen.value && (
        <Dialog title={`A seat for ${member.name}`} onClose={() => (isOpen.value = false)}>
          <div class="stack">
            <p>{member.name} takes over from a bot, with its tiles and its score.</p>
            {seatsFor(room, member).map(({ label, run }) => (
              <button
                key={label}
                type="button"
                class="button"
                onClick={() => attempt.run(() => run(session.send))}
              >
                {label}
              </button>
            ))}
            <Problem refusal={attempt.refusal} />
          </div>
        </Dialog>
      )}
    </Strip>
  );
}

/** Tells a watcher, and the host, that a bot's seat could be the watcher's. */
export function SpareSeat({ visit }: Props): JSX.Element | null {
  const { room } = visit;
  if (spareSeats(room).length === 0) return null;
  const watchers = watchersOf(room).filter(
    ({ id, connected }) => connected && !settled.value.includes(id),
  );
  const you = watchers.find(({ id }) => id === room.you.member);
  if (you && !isHost(room)) {
    return (
      <Strip
        text={`To play, ask ${hostName(room)} for a bot's seat.`}
        onDismiss={() => settle(you)}
      />
    );
  }
  const guest = watchers.find((watcher) => watcher !== you);
  // In a game of speed, a strip would move the cards under the host's finger.
  if (!guest || !isHost(room) || !takesTurns(room.game)) return null;
  return <Offer key={guest.id} visit={visit} member={guest} />;
}
