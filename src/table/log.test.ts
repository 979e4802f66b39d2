import { expect, test } from 'vitest';
import { range } from '../core/list.ts';
import { unwrap } from '../core/result.ts';
import { setPuzzle } from '../set/puzzle/game.ts';
import { mexicanTrain } from '../train/game.ts';
import { Ledger } from './ledger.ts';
import { entryReader, readTerms, termsFor } from './log.ts';

test('terms hold every rule, so that no later default can reach a stored game', () => {
  const terms = unwrap(
    termsFor(mexicanTrain, { set: 9, seats: 5, rules: { blank: 50 }, aids: true }),
  );
  expect(terms).toMatchObject({
    version: 2,
    config: { rules: { blank: 50, handSize: 7, rounds: 10 } },
  });
  expect(readTerms(mexicanTrain, terms)).toEqual({ ok: true, value: terms.config });
});

test('each entry goes through the upgrades that came after it was written', () => {
  const upgrades = [
    { entry: ({ time, ...rest }: { time: number }) => ({ ...rest, at: time }) },
    {},
    { entry: (entry: { at: number }) => ({ ...entry, at: entry.at * 1000 }) },
  ];
  const read = entryReader({ ...setPuzzle, upgrades });
  const type = 'wrap-up';
  const stored = [
    { type, time: 2 },
    { type, at: 2 },
    { type, at: 2 },
    { type, at: 2000 },
  ];
  expect(stored.map((entry, index) => unwrap(read(index + 1, entry)).at)).toEqual([
    2000, 2000, 2000, 2000,
  ]);
  expect(
    [read(5, stored[3]), read(0, stored[3]), read(1, null)].map(
      (each) => !each.ok && each.refusal.code,
    ),
  ).toEqual(['unknown-version', 'malformed', 'malformed']);
});

test("one seat's turn ending does not begin another's afresh", () => {
  const ledger = unwrap(
    Ledger.replay(setPuzzle, { seats: 3 }, [
      { type: 'deal', at: 10, deal: { cards: range(12) } },
      { type: 'action', at: 50, seat: 1, action: { type: 'give-up' } },
    ]),
  );
  expect(ledger.turns).toEqual([
    { seat: 0, since: 10 },
    { seat: 2, since: 10 },
  ]);
});
