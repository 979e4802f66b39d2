import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import fixture from '../../../test/fixtures/train-record-v1.json' with { type: 'json' };
import { playOut } from '../../core/play-out.ts';
import { seededRandom } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { greedyBot, type TrainBot } from '../bots/simple.ts';
import { mexicanTrain } from '../game.ts';
import { RECORD_LIMIT, RecordSplitter, readRecords } from './read.ts';
import { placedFault, recordOf } from './record.ts';
import { replayRound, sightAt } from './replay.ts';
import { verifyRecord } from './verify.ts';

const LINE = JSON.stringify(fixture);

/** The fixture with the value at a dotted path replaced or, for `undefined`, taken out. */
function changed(path: string, value: unknown): unknown {
  const record = JSON.parse(LINE);
  const keys = path.split('.');
  const last = keys.pop()!;
  const parent = keys.reduce((inner, key) => inner[key], record);
  if (value === undefined && Array.isArray(parent)) parent.splice(Number(last), 1);
  else parent[last] = value;
  return record;
}

function pathsIn(data: unknown): string[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, inner]) => [
    key,
    ...pathsIn(inner).map((path) => `${key}.${path}`),
  ]);
}

describe('verifying', () => {
  test('a record of version 1 is valid, whichever way its tiles are turned', () => {
    expect(verifyRecord(fixture)).toEqual({ valid: true, record: fixture });
    expect(verifyRecord(JSON.parse(LINE.replace(/\[(\d),(\d)\]/g, '[$2,$1]'))).valid).toBe(true);
    expect(verifyRecord({ ...fixture, note: 'more fields are welcome' }).valid).toBe(true);
  });

  test.each<[string, unknown, number | null, number | null, string]>([
    ['game', 'chess', null, null, 'not a record of a game of Mexican Train'],
    ['version', 2, null, null, 'of version 2'],
    ['version', 0, null, null, 'at "version"'],
    ['version', '1', null, null, 'at "version"'],
    ['set', 7, null, null, 'at "set"'],
    ['rules.doubles', 'wild', null, null, 'at "rules.doubles"'],
    ['rules.jokers', true, null, null, 'at "rules.jokers"'],
    ['rules.handSize', 20, null, null, 'handSize must be 2 to 8'],
    ['rules.handSize', 7, 0, null, 'Seat 0 holds 8 tiles, but should hold 7.'],
    ['rules.rounds', 3, 2, null, 'The rules say 3 rounds, but the record has 2.'],
    ['rules.rounds', 1, 1, null, 'The rules say 1 round, but the record has 2.'],
    ['rules.opening', 'single', 0, 3, "it is seat 2's turn"],
    ['seats.2', undefined, 0, null, 'There are 2 seats but 3 hands.'],
    ['rounds.1.engine', 6, 1, null, 'The engine should be 5, not 6.'],
    ['rounds.1.starter', 0, 1, null, 'Seat 1 starts this round, not seat 0.'],
    ['rounds.0.boneyard.0', [5, 1], 0, null, 'The 5-1 appears twice.'],
    ['rounds.0.boneyard.0', [7, 1], 0, null, 'The 7-1 is not in this set.'],
    ['rounds.0.boneyard.0', undefined, 0, null, 'The 2-2 is missing'],
    ['rounds.1.hands', null, 1, null, 'at "hands"'],
    ['rounds.0.moves.2.seat', 2, 0, 2, "Seat 2 moves, but it is seat 1's turn."],
    ['rounds.0.moves.2.tile', [6, 1], 0, 2, 'not in your hand'],
    ['rounds.0.moves.2.tile', [3, 4], 0, 2, 'does not fit'],
    ['rounds.0.moves.2.tile', [6], 0, 2, 'at "tile.1"'],
    ['rounds.0.moves.2.train', 'mexican', 0, 2, 'only on your own train'],
    ['rounds.0.moves.2', { seat: 1, type: 'draw', tile: [3, 5] }, 0, 2, 'you must play'],
    ['rounds.0.moves.0', undefined, 0, 0, 'Draw a tile before you pass.'],
    ['rounds.0.moves.8.tile', [2, 2], 0, 8, 'draws the 2-2, which is not in the boneyard'],
    ['rounds.0.moves.35', undefined, 0, 35, 'The moves stop before the round is over.'],
    ['rounds.0.moves.36', { seat: 1, type: 'pass' }, 0, 36, 'The round is already over.'],
    ['rounds.0.scores.1', 5, 0, null, "Seat 1's score should be 4, not 5."],
    ['rounds.0.scores.3', 0, 0, null, 'There are 3 seats but 4 scores.'],
    ['totals.3', 0, null, null, 'There are 3 seats but 4 totals.'],
    ['totals.0', -1, null, null, "Seat 0's total should be"],
  ])('%s = %j is refused at round %j, move %j', (path, value, round, move, reason) => {
    const expected = { valid: false, round, move, reason: expect.stringContaining(reason) };
    expect(verifyRecord(changed(path, value))).toMatchObject(expected);
  });

  test('any damage gets a verdict of one line, and a lost move or tile never passes', () => {
    const values = fc.oneof(
      fc.constant(undefined),
      fc.integer({ min: -1, max: 13 }),
      fc.jsonValue(),
    );
    const property = fc.property(fc.constantFrom(...pathsIn(fixture)), values, (path, value) => {
      const verdict = verifyRecord(changed(path, value));
      return verdict.valid ? value !== undefined : /^.{10,300}$/.test(placedFault(verdict).text);
    });
    fc.assert(property, { numRuns: 500 });
  });
});

describe('reading', () => {
  const indented = JSON.stringify(fixture, null, 2);

  test.each([
    ['one per line', `${LINE}\r\n\r\n${LINE}\n`],
    ['indented', `\ufeff${indented}\n${indented}`],
    ['in a list', `[${LINE},\n${indented}]`],
  ])('takes records %s', (_, text) => {
    expect([...readRecords(text)].map(unwrap)).toEqual([fixture, fixture]);
  });

  test.each([
    [' \n', 'There is no record in the input.'],
    [`${LINE}\n${LINE.slice(0, 500)}`, 'The record on line 2 is cut short.'],
    [`${LINE}\r\n\r\nthe end`, 'Line 3: "the end" is not a record in JSON.'],
    ['\r{"game":}', 'The record on line 2 is not complete, valid JSON.'],
    [`{${' '.repeat(RECORD_LIMIT)}`, 'The record on line 1 is not closed within 10 MB.'],
    [
      LINE + JSON.stringify(changed('rounds.1.moves.4.seat', 0)),
      "Game 2. Round 2, move 5: Seat 0 moves, but it is seat 2's turn.",
    ],
    [`{}${LINE}`, 'Game 1. This is not a record of a game of Mexican Train.'],
  ])('refuses case %#', (text, message) => {
    expect([...readRecords(text)].at(-1)).toMatchObject({ refusal: { message } });
  });

  test('finds the same objects wherever the text is cut, whatever their strings hold', () => {
    const names = fc.array(fc.string({ unit: fc.constantFrom(...'{}"\\a\n') }), { minLength: 1 });
    const property = fc.property(names, fc.integer({ min: 1, max: 9 }), (seats, size) => {
      const objects = seats.map((name) => ({ name, inner: { name } }));
      const text = objects.map((object) => JSON.stringify(object)).join('\n');
      const splitter = new RecordSplitter();
      const pieces = text.match(new RegExp(`.{1,${size}}`, 'gs'))!;
      expect(pieces.flatMap((piece) => [...splitter.push(piece)].map(unwrap))).toEqual(objects);
      expect(splitter.end().ok).toBe(true);
    });
    fc.assert(property);
  });

  test('refuses any other text in one line', () => {
    const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json()), (text) => {
      expect([...readRecords(text)].at(-1)).toMatchObject({
        refusal: { message: expect.stringMatching(/^.+$/) },
      });
    });
    fc.assert(property, { numRuns: 500 });
  });
});

describe('recording', () => {
  const sights: Parameters<TrainBot>[0][] = [];
  const spy: TrainBot = (sight, random) => {
    sights.push(sight);
    return greedyBot(sight, random);
  };
  const random = { deals: seededRandom('a'), bots: seededRandom('b') };
  const config = { set: 6, seats: 2, rules: {}, aids: true } as const;
  const { state, events } = playOut(mexicanTrain, config, [spy, spy], random);
  const record = (some: typeof events) =>
    recordOf({ set: 6, rules: state.rules }, ['a', 'b'], some);
  const dealOf = (round: number) =>
    events.findIndex((e) => e.type === 'dealt' && e.round === round);

  test('a game in progress gives a valid record of its finished rounds', () => {
    const soFar = unwrap(record(events.slice(0, dealOf(2) + 3)));
    expect([soFar.rules.rounds, soFar.rounds.length, verifyRecord(soFar).valid]).toEqual([
      2,
      2,
      true,
    ]);
  });

  test('there is no record without a finished round, or with one missing', () => {
    expect(record(events.slice(0, 3))).toMatchObject({ refusal: { code: 'no-rounds' } });
    expect(record(events.slice(dealOf(1)))).toMatchObject({ refusal: { code: 'missing-round' } });
  });

  test('a replay tells each seat just what it was told at the time', () => {
    const whole = unwrap(record(events));
    const replayed = whole.rounds.flatMap(({ moves }, round) => {
      const frames = replayRound(whole, round);
      return moves.map(({ seat }, move) => sightAt(frames, move, seat));
    });
    const withoutLayout = ({ view, events }: (typeof sights)[0]) => [
      { ...view, layout: 0 },
      events,
    ];
    expect(replayed.map(withoutLayout)).toEqual(sights.map(withoutLayout));
  });
});
