import { setTimeout as sleep } from 'node:timers/promises';
import type { GameTypes } from '../../core/game.ts';
import type { GameId } from '../../protocol/games.ts';
import type { Autopilot } from '../../table/chores.ts';
import type { Think } from '../../table/table.ts';
import type { BotPool } from '../bots/pool.ts';
import { GAMES } from '../games.ts';
import type { RoomState } from './state.ts';

/** How long a node leaves slow thinking to the node that wrote last. */
const DEFERENCE_MS = 3000;

export function autopilotOf({ game, seats, paceMs, turnSeconds }: RoomState): Autopilot {
  const { levels, hasTurns } = GAMES[game];
  return {
    bots: seats.map(({ bot }) => bot && levels[bot]),
    paceMs: hasTurns ? paceMs : 0,
    timer: turnSeconds === null ? undefined : { limitMs: turnSeconds * 1000, bot: levels.medium },
  };
}

/**
 * Every node that holds a table runs its bots, and the log's key lets one move count. To save
 * thinking twice, the node that wrote last gets a head start on the slow ones.
 */
export function thinker(game: GameId, pool: BotPool, wroteLast: () => boolean): Think<GameTypes> {
  return async (bot, sight, isWanted) => {
    const isSlow = GAMES[game].slowBots?.includes(bot) ?? false;
    if (isSlow && !wroteLast()) await sleep(DEFERENCE_MS, null, { ref: false });
    return pool.ask({ game, bot, sight }, isSlow, isWanted);
  };
}
