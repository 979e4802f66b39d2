// The table is waiting for someone: who it is, and the ways to go on without them.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ok } from '../../../core/result.ts';
import type { GameUpdate, SeatView } from '../../../protocol/replies.ts';
import * as t from '../../../words/compiled/text/online/waiting.ts';
import type { Reply } from '../../play/link.ts';
import { Dialog } from '../../shell/Dialog.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { notify } from '../../shell/notices.ts';
import { memberOf } from '../client/room.ts';
import type { OnlineTable } from '../client/session.ts';
import { someNames } from '../entry/summaries.ts';
import { Banner } from '../parts/Banner.tsx';
import { Answers, useAttempt, useHasLasted } from '../parts/forms.tsx';
import { PersonDialog } from '../people/PersonDialog.tsx';
import { AddTimer } from './TableSettings.tsx';

/** Longer than a reload takes, so that the table does not jump for one. */
const ABSENCE_MS = 4000;
/** Someone else took the same step first, or the awaited person moved. */
const OVERTAKEN = ['stale', 'not-overdue', 'not-host'];

interface SeatProps {
  readonly table: OnlineTable;
  readonly seat: SeatView;
}

function NudgeButton({ table, seat, label }: SeatProps & { label: string }): JSX.Element | null {
  const isOpen = useSignal(false);
  const member = memberOf(table.room, seat.member);
  if (!member) return null;
  const close = (): void => {
    isOpen.value = false;
  };
  return (
    <>
      <button type="button" class="button" onClick={() => (isOpen.value = true)}>
        {label}
      </button>
      {isOpen.value && (
        <PersonDialog table={table} dialog="nudge" member={member} onClose={close} />
      )}
    </>
  );
}

/** For someone awaited whose connection has gone, before they are overdue. */
export function Absent({ table, seat }: SeatProps): JSX.Element | null {
  if (!useHasLasted(ABSENCE_MS)) return null;
  return (
    <Banner text={t.away({ name: seat.name })}>
      <NudgeButton table={table} seat={seat} label={t.nudge} />
    </Banner>
  );
}

interface Props {
  readonly table: OnlineTable;
  readonly game: GameUpdate;
}

export function KeptWaiting({ table, game }: Props): JSX.Element {
  const { room, session, manifest } = table;
  const sheet = useSignal<'more' | 'end' | null>(null);
  const attempt = useAttempt();
  const late = room.seats.filter((_, seat) => room.overdue.includes(seat) && seat !== game.seat);
  const names = someNames(late.map(({ name }) => name));
  const text = t.stillWaiting({ names });
  const { position } = game;
  const isBreak = game.status.phase === 'break';

  const moveOn = async (): Reply => {
    const replies = await Promise.all(
      isBreak
        ? [session.send('proceed', { position })]
        : late.map(({ id }) => session.send('play-turn', { seat: id, position })),
    );
    for (const reply of replies) {
      if (!reply.ok && !OVERTAKEN.includes(reply.refusal.code)) notify(reply.refusal.message);
    }
    return ok(null);
  };
  const open = (which: typeof sheet.value) => (): void => {
    sheet.value = which;
  };
  const step = isBreak ? t.nextRound : t.botTurn;
  return (
    <Banner text={text}>
      <button
        type="button"
        class="button primary settles"
        aria-disabled={attempt.busy}
        onClick={manifest.hasTurns ? () => attempt.run(moveOn) : open('end')}
      >
        {manifest.hasTurns ? step : t.end}
      </button>
      <button type="button" class="button quiet" aria-label={t.more} onClick={open('more')}>
        <Icon name="more" />
      </button>
      {sheet.value === 'more' && (
        <Dialog title={t.more} onClose={open(null)}>
          <div class="stack">
            <p>{text}</p>
            {late.map((seat) => (
              <NudgeButton
                key={seat.id}
                table={table}
                seat={seat}
                label={t.nudgeOne({ name: seat.name })}
              />
            ))}
            {manifest.hasTurns && <AddTimer table={table} />}
          </div>
        </Dialog>
      )}
      {sheet.value === 'end' && (
        <Dialog title={t.endQuestion} onClose={open(null)}>
          <Answers answers={[{ label: t.endAnswer, work: () => session.send('wrap-up', {}) }]}>
            <p>{t.endHelp({ names })}</p>
          </Answers>
        </Dialog>
      )}
    </Banner>
  );
}
