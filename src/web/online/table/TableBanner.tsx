import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as t from '../../../words/compiled/text/online/banners.ts';
import { castOf } from '../../play/link.ts';
import { Dialog } from '../../shell/Dialog.tsx';
import { notify } from '../../shell/notices.ts';
import type { EventRange } from '../client/bookmarks.ts';
import { awaitedSeats, type Member, ownerOf, playersOf, yourSeat } from '../client/room.ts';
import type { OnlineTable } from '../client/session.ts';
import { Banner } from '../parts/Banner.tsx';
import { PersonDialog } from '../people/PersonDialog.tsx';
import { SpareSeat } from './SpareSeat.tsx';

/** Longer than a reload takes, so that the table does not jump for one. */
const ABSENCE_MS = 4000;

interface MissedProps {
  readonly table: OnlineTable;
  readonly range: EventRange;
  readonly onDone: () => void;
}

function Missed({ table: { session, room, manifest }, range, onDone }: MissedProps): JSX.Element {
  const isOpen = useSignal(false);
  const cast = castOf(playersOf(room, manifest.levels), room.you.seat);
  const events = session.game.peek()?.events.filter(({ n }) => n >= range.from && n < range.to);
  return (
    <Banner text={t.missed} onDismiss={onDone}>
      <button type="button" class="button" onClick={() => (isOpen.value = true)}>
        {t.showMissed}
      </button>
      {isOpen.value && (
        <Dialog title={t.missedTitle} onClose={onDone}>
          <ol class="online-missed">
            {events?.map((told) => (
              <li key={told.n}>{manifest.sentence(told.event, cast, told.by)}</li>
            ))}
          </ol>
        </Dialog>
      )}
    </Banner>
  );
}

interface AbsentProps {
  readonly table: OnlineTable;
  readonly member: Member;
}

function Absent({ table, member }: AbsentProps): JSX.Element | null {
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
    <Banner text={t.away({ name: member.name })}>
      <button type="button" class="button" onClick={() => (isNudging.value = true)}>
        {t.nudge}
      </button>
      {isNudging.value && (
        <PersonDialog table={table} dialog="nudge" member={member} onClose={close} />
      )}
    </Banner>
  );
}

interface Props {
  readonly table: OnlineTable;
  readonly missed: Signal<EventRange | null>;
}

/** The one thing about this table, apart from the game, that this person most needs to know. */
export function TableBanner({ table, missed }: Props): JSX.Element | null {
  const { room, session } = table;
  const { rematch } = room;
  const game = session.game.value;
  const seat = yourSeat(room);
  if (rematch) {
    return (
      <Banner text={t.rematch}>
        <button type="button" class="button primary" onClick={() => session.moveTo(rematch)}>
          {t.joinRematch}
        </button>
      </Banner>
    );
  }
  if (!game || game.status.phase === 'over' || session.connection.state.value !== 'live')
    return null;
  if (seat?.bot) {
    const takeBack = async (): Promise<void> => {
      const reply = await session.send('take-back', {});
      if (!reply.ok) notify(reply.refusal.message);
    };
    return (
      <Banner text={t.botPlaysForYou}>
        <button type="button" class="button primary" onClick={takeBack}>
          {t.takeSeatBack}
        </button>
      </Banner>
    );
  }
  if (missed.value) {
    return <Missed table={table} range={missed.value} onDone={() => (missed.value = null)} />;
  }
  const awaited = table.manifest.hasTurns ? awaitedSeats(room, game) : [];
  const absent = room.seats
    .filter((_, index) => awaited.includes(index))
    .map((each) => ownerOf(room, each))
    .find((owner) => owner && !owner.connected);
  if (absent) return <Absent key={absent.id} table={table} member={absent} />;
  return <SpareSeat table={table} />;
}
