import { seededRandom } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { mexicanTrain } from '../../src/train/game.ts';
import type { TrainDeal } from '../../src/train/types.ts';
import type { Client } from '../support/client.ts';
import { type StoredTable, tokenOf } from '../support/stored-table.ts';
import { visitor } from './harness.ts';

const config = { set: 12, seats: 2, rules: { rounds: 1, opening: 'single' }, aids: true } as const;

export const KNOWN_DEAL = mexicanTrain.deal(
  unwrap(mexicanTrain.start(config)),
  seededRandom('known'),
);

/** Two players, just dealt. With one tile a turn, the round is sure to be a long one. */
export function knownTable(
  code: string,
  setup: StoredTable['setup'] = {},
  deal: TrainDeal = KNOWN_DEAL,
  at = Date.now(),
): StoredTable {
  return { code, game: 'mexican-train', config, moves: [{ type: 'deal', at, deal }], setup };
}

export async function seated(url: string, code: string, seat: number): Promise<Client> {
  const client = visitor(url, { token: tokenOf(seat) });
  await client.must('open', { code });
  return client;
}
