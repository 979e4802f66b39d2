import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { notify } from '../shell/notices.ts';
import { ErrandSheet } from './ErrandSheet.tsx';
import { Missed } from './Missed.tsx';
import type { Stretch } from './news.ts';
import { awaitedSeats, type Member, ownerOf, yourSeat } from './room.ts';
import { SpareSeat } from './SpareSeat.tsx';
import { Strip } from './Strip.tsx';
import { takesTurns } from './titles.ts';
import type { Visit } from './visit.ts';

/** Longer than a reload takes, so that the table does not jump for one. */
const ABSENCE_MS = 4000;

interface Props {
  readonly visit: Visit;
  readonly missed: Signal<Stretch | null>;
}

function Absent({
  visit,
  member,
}: {
  readonly visit: Visit;
  readonly member: Member;
}): JSX.Element | null {
  const isLong = useSignal(false);
  const isNudging = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => (isLong.value = true), ABSENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLong.value) return null;
  const close = (): void => {
    isNudging.value = false;
  };
  return (
    <Strip text={`${member.name} is away.`}>
      <button type="button" class="button" onClick={() => (isNudging.value = true)}>
        Nudge
      </button>
      {isNudging.value && (
        <ErrandSheet visit={visit} errand="nudge" member={member} onClose={close} />
      )}
    </Strip>
  );
}

/** The one thing about this table, apart from the game, that this person most needs to know. */
export function TableNews({ visit, missed }: Props): JSX.Element | null {
  const { room, session } = visit;
  const { rematch } = room;
  const game = session.game.value;
  const seat = yourSeat(room);
  if (rematch) {
    return (
      <Strip text="The others have gone on to a rematch.">
        <button type="button" class="button primary" onClick={() => session.moveTo(rematch)}>
          Join them
        </button>
      </Strip>
    );
  }
  if (!game || game.status.phase === 'over' || session.line.state.value !== 'live') return null;
  if (seat?.bot) {
    const takeBack = async (): Promise<void> => {
      const reply = await session.send('take-back', {});
      if (!reply.ok) notify(reply.refusal.message);
    };
    return (
      <Strip text="A bot is playing for you.">
        <button type="button" class="button primary" onClick={takeBack}>
          Take my seat back
        </button>
      </Strip>
    );
  }
  if (missed.value) {
    return <Missed visit={visit} stretch={missed.value} onDone={() => (missed.value = null)} />;
  }
  const awaited = takesTurns(room.game) ? awaitedSeats(room, game) : [];
  const absent = room.seats
    .filter((_, index) => awaited.includes(index))
    .map((each) => ownerOf(room, each))
    .find((owner) => owner && !owner.connected);
  if (absent) return <Absent key={absent.id} visit={visit} member={absent} />;
  return <SpareSeat visit={visit} />;
}
