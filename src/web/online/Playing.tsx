import './playing.css';
import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameTypes } from '../../core/game.ts';
import type { Reply, TableLink } from '../play/link.ts';
import { notify } from '../shell/notices.ts';
import { Company } from './Company.tsx';
import { useKeptFocus } from './focus.ts';
import type { Stretch } from './news.ts';
import { onlineLink } from './online-link.ts';
import { TableNews } from './TableNews.tsx';
import type { Visit } from './visit.ts';

/** Holds on to the last value for the instant between losing the table and leaving its screen. */
function lastKnown<Value>(source: ReadonlySignal<Value | null>): ReadonlySignal<Value> {
  let last = source.peek() as Value;
  return computed(() => (last = source.value ?? last));
}

function linkTo({ session, kit }: Visit): TableLink<GameTypes> {
  const { code } = session;
  const again = async (): Promise<void> => {
    const made = await session.line.request('rematch', {});
    // The news of the rematch comes first, and has usually taken this tab there already.
    if (session.code !== code) return;
    if (made.ok) session.moveTo(made.value.code);
    else notify(made.refusal.message);
  };
  return onlineLink(kit, {
    code,
    room: lastKnown(session.room),
    told: lastKnown(session.game),
    send: session.send,
    now: () => session.line.now(),
    again,
  });
}

interface Props {
  readonly visit: Visit;
  readonly missed: Signal<Stretch | null>;
}

export function Playing({ visit, missed }: Props): JSX.Element {
  const { session, room, kit } = visit;
  const { seat } = room.you;
  // Made once for each seat, so that the game is not redrawn when someone merely comes or goes.
  const table = useMemo(() => {
    const link = linkTo(visit);
    // Whoever makes a move has caught up. The news goes once the move is in, not under their finger.
    const act = async (action: unknown): Reply => {
      const known = missed.peek();
      const reply = await link.act(action);
      if (missed.peek() === known) missed.value = null;
      return reply;
    };
    return <kit.Table key={`${session.code} ${seat}`} link={{ ...link, act }} />;
  }, [session.code, seat]);
  return (
    <div class="playing-room">
      <div class="playing">
        <div class="playing-news" ref={useKeptFocus<HTMLDivElement>()} tabIndex={-1}>
          <TableNews visit={visit} missed={missed} />
        </div>
        {table}
      </div>
      <Company visit={visit} />
    </div>
  );
}
