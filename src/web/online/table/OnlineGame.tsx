import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameTypes } from '../../../core/game.ts';
import type { Reply, TableLink } from '../../play/link.ts';
import { notify } from '../../shell/notices.ts';
import type { EventRange } from '../client/bookmarks.ts';
import { onlineLink } from '../client/online-link.ts';
import type { OnlineTable } from '../client/session.ts';
import { useKeptFocus } from '../parts/focus.ts';
import { TableBanner } from './TableBanner.tsx';
import { TablePanel } from './TablePanel.tsx';

/** Holds on to the last value for the instant between losing the table and leaving its screen. */
function lastKnown<Value>(source: ReadonlySignal<Value | null>): ReadonlySignal<Value> {
  let last = source.peek() as Value;
  return computed(() => (last = source.value ?? last));
}

function linkTo({ session, manifest }: OnlineTable): TableLink<GameTypes> {
  const { code } = session;
  const again = async (): Promise<void> => {
    const made = await session.connection.request('rematch', {});
    // The news of the rematch comes first, and has usually taken this tab there already.
    if (session.code !== code) return;
    if (made.ok) session.moveTo(made.value.code);
    else notify(made.refusal.message);
  };
  return onlineLink(manifest, {
    code,
    room: lastKnown(session.room),
    told: lastKnown(session.game),
    send: session.send,
    now: () => session.connection.now(),
    again,
  });
}

interface Props {
  readonly table: OnlineTable;
  readonly missed: Signal<EventRange | null>;
}

/** The table once it has started: the game's own screen, under a banner and beside a panel. */
export function OnlineGame({ table, missed }: Props): JSX.Element {
  const { session, room, manifest } = table;
  const { seat } = room.you;
  // Made once for each seat, so that the game is not redrawn when someone merely comes or goes.
  const screen = useMemo(() => {
    const link = linkTo(table);
    // Whoever makes a move has caught up. The banner goes once the move is in, not under a finger.
    const act = async (action: unknown): Reply => {
      const known = missed.peek();
      const reply = await link.act(action);
      if (missed.peek() === known) missed.value = null;
      return reply;
    };
    return <manifest.Table key={`${session.code} ${seat}`} link={{ ...link, act }} />;
  }, [session.code, seat]);
  return (
    <div class="online-game-row">
      <div class="online-game">
        <div class="online-game-banner" ref={useKeptFocus<HTMLDivElement>()} tabIndex={-1}>
          <TableBanner table={table} missed={missed} />
        </div>
        {screen}
      </div>
      <TablePanel table={table} />
    </div>
  );
}
