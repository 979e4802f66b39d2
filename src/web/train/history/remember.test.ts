import { signal } from '@preact/signals';
import { beforeEach, expect, test, vi } from 'vitest';
import { playOut } from '../../../core/play-out.ts';
import { seededRandom } from '../../../core/random.ts';
import { unwrap } from '../../../core/result.ts';
import { Ledger } from '../../../table/ledger.ts';
import { greedyBot } from '../../../train/bots/simple.ts';
import { mexicanTrain } from '../../../train/game.ts';
import { verifyRecord } from '../../../train/record/verify.ts';
import type { TrainTypes } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { trainHistory } from './history-slot.ts';
import { trainRecords } from './records-slot.ts';
import { rememberGame } from './remember.ts';

vi.hoisted(() => {
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('localStorage', { getItem: () => null, setItem: () => {} });
});

const config = { set: 6, seats: 2, rules: {}, aids: true } as const;
const random = { deals: seededRandom('a'), bots: seededRandom('b') };
const { inputs, state } = playOut(mexicanTrain, config, [greedyBot, greedyBot], random);
const FIRST_ROUND = inputs.slice(
  0,
  inputs.findIndex(({ type }, n) => n > 0 && type === 'deal'),
);

function linkAfter(entries: typeof inputs): TableLink<TrainTypes> {
  const snapshot = unwrap(Ledger.replay(mexicanTrain, config, entries)).snapshot(1);
  const players = [
    { name: 'Ann', bot: 'greedy' },
    { name: 'Bo', bot: null },
  ];
  return { id: 'one', snapshot: signal(snapshot), players: signal(players) } as never;
}

beforeEach(() => {
  trainHistory.set([]);
  trainRecords.set([]);
});

test('a game that was ended early is kept once, with a valid record', () => {
  const link = linkAfter([...FIRST_ROUND, { type: 'wrap-up', at: 0 }]);
  rememberGame(link, [1]);
  rememberGame(link, [1]);
  const players = state.scores[0]!.map((total) => ({
    total,
    won: total === Math.min(...state.scores[0]!),
  }));
  expect(trainHistory.value).toMatchObject([{ id: 'one', rounds: 1, mine: [1], players }]);
  expect(trainRecords.value.map(({ record }) => verifyRecord(record))).toMatchObject([
    { valid: true, record: { seats: ['Ann', 'Bo'], rules: { rounds: 1 } } },
  ]);
});

test('a game in progress, or one only watched, is not kept', () => {
  rememberGame(linkAfter(FIRST_ROUND), [1]);
  rememberGame(linkAfter(inputs), []);
  expect([trainHistory.value, trainRecords.value]).toEqual([[], []]);
});
