import type { GameUpgrade } from '../core/game.ts';
import type { Upgrade } from '../core/upgrade.ts';

/** For 2, 3, 4, … players. A copy on purpose: today's table may change, and this one may not. */
const FIRST_HAND_SIZES: Readonly<Record<number, readonly number[]>> = {
  6: [9, 8, 6],
  9: [9, 9, 9, 7, 7, 7, 6],
  12: [15, 15, 15, 12, 12, 10, 10, 8, 8],
};

/** Version 1 stored only the rules that were chosen. These were the defaults for the rest. */
function withFirstDefaults(config: { set: number; seats: number; rules?: object }): unknown {
  const defaults = {
    opening: 'chain',
    doubles: 'anywhere',
    outOnDouble: true,
    mexicanAfterOwn: false,
    blank: 0,
    engine: 'aside',
    rounds: config.set + 1,
    handSize: FIRST_HAND_SIZES[config.set]?.[config.seats - 2],
  };
  return { aids: true, ...config, rules: { ...defaults, ...config.rules } };
}

/** For saved games and the server's logs. */
export const UPGRADES: readonly GameUpgrade[] = [{ config: withFirstDefaults }];

/** For exported records, and those in a browser's history. A step need not set `version`. */
export const RECORD_UPGRADES: readonly Upgrade[] = [];
