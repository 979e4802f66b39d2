import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { newQueue } from '../../../core/async.ts';
import type { Game, GameTypes } from '../../../core/game.ts';
import type { Manifest } from '../../../core/manifest.ts';
import { ok, type Refused } from '../../../core/result.ts';
import type { GameUpdate, RoomView } from '../../../protocol/replies.ts';
import type { Reply, TableLink } from '../../play/link.ts';
import { isHost, playersOf } from './room.ts';
import type { Send } from './session.ts';

interface LinkParts {
  readonly code: string;
  readonly room: ReadonlySignal<RoomView>;
  readonly told: ReadonlySignal<GameUpdate>;
  readonly send: Send;
  readonly now: () => number;
  readonly again: () => void;
}

interface Move {
  readonly action: unknown;
  /** Set when an earlier move, on whose outcome this one was chosen, has been refused. */
  withdrawn?: Refused;
}

/** A move that the server's view shows already cannot be made again, and so is passed over. */
function foresee(game: Game, view: unknown, moves: readonly Move[]): unknown {
  return moves.reduce((before, { action }) => game.predict?.(before, action) ?? before, view);
}

/** The server's table, with this player's unanswered moves shown as if already made. */
export function onlineLink(
  { game, levels }: Pick<Manifest, 'game' | 'levels'>,
  { code, room, told, send, now, again }: LinkParts,
): TableLink<GameTypes> {
  const foreseen = signal<readonly Move[]>([]);
  const snapshot = computed(() =>
    foreseen.value.length === 0
      ? told.value
      : { ...told.value, view: foresee(game, told.value.view, foreseen.value) },
  );
  const queue = newQueue();

  function settle(move: Move, reply: Awaited<Reply>): void {
    const moves = foreseen.peek();
    if (!moves.includes(move)) return;
    if (!reply.ok) for (const later of moves) later.withdrawn = reply;
    foreseen.value = reply.ok ? moves.filter((other) => other !== move) : [];
  }

  function act(action: unknown): Reply {
    const { position, view } = snapshot.peek();
    const move: Move = { action };
    if (game.predict?.(view, action)) foreseen.value = [...foreseen.peek(), move];
    return queue(async () => {
      const reply = move.withdrawn ?? (await send('act', { position, action }));
      settle(move, reply);
      return reply;
    });
  }

  return {
    id: code,
    config: room.peek().config as GameTypes['config'],
    seat: computed(() => told.value.seat),
    snapshot,
    players: computed(() => playersOf(room.value, levels)),
    isHost: computed(() => isHost(room.value)),
    turnLimitMs: computed(() => room.value.turnSeconds && room.value.turnSeconds * 1000),
    now,
    history: async () => ok(told.peek().events),
    act,
    ready: () => send('ready', { position: told.peek().position }),
    proceed: () => send('proceed', { position: told.peek().position }),
    wrapUp: () => send('wrap-up', {}),
    again,
  };
}
