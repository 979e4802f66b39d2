import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { parlour } from './support/cli.ts';

const set = (line: string, input?: string | Uint8Array) =>
  parlour(['set', ...line.split(' ')], input);

it('generates boards that solve reads back, as JSON or as text', () => {
  const boards = set('generate --count 2 --seed tea --json').json();
  expect(boards.map(({ cards, sets, codes }) => [cards.length, sets.length, codes.length])).toEqual(
    [
      [12, 6, 6],
      [12, 6, 6],
    ],
  );
  expect(set('solve --json', JSON.stringify(boards[1])).json()).toEqual([boards[1]]);
  const text = Buffer.from(set('generate --seed tea').stdout, 'utf16le');
  expect(set('solve - --json', text).json()).toEqual([boards[0]]);
});

it('checks three cards, and fails for a non-set', () => {
  expect(set('check 0 40 80 --json')).toMatchObject({
    status: 0,
    stdout: '{"set":true,"reasons":[]}\n',
  });
  const wrong = parlour(['set', 'check', '0', '1', 'one green striped oval', '--json']);
  expect([wrong.status, ...wrong.json()]).toEqual([
    1,
    { set: false, reasons: [{ attribute: 'color', text: 'Colour: two red, one green.' }] },
  ]);
});

it('gives the daily puzzle with its date', () => {
  const [daily] = set('daily --date 2026-12-25 --json').json();
  expect(Object.keys(daily)).toEqual(['cards', 'sets', 'codes', 'date']);
  expect([daily.cards.slice(0, 3), daily.date]).toEqual([[28, 31, 68], '2026-12-25']);
});

it('prints pages into a folder, and overwrites nothing', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-sheets-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const print = () =>
    parlour(['set', 'print', '--per-page', '4', '--key', 'pages', '--out', folder]);
  expect(print().status).toBe(0);
  expect(readdirSync(folder)).toEqual(['page-1.svg', 'page-2.svg']);
  const key = readFileSync(join(folder, 'page-2.svg'), 'utf8');
  expect(key).toContain('Puzzle 4 has 6 sets.');
  expect(print()).toMatchObject({ status: 2, stderr: expect.stringContaining('exists already') });
  expect(readFileSync(join(folder, 'page-2.svg'), 'utf8')).toBe(key);
});

it.each([
  ['generate --cards 8 --sets 6', '', '0, 1, 2, 3, 4, 5 or 8 sets'],
  ['solve', '0 1\n2RSO', 'Line 2: "2RSO" is a letter code'],
  ['check 0 1 1', '', 'Card 3'],
  ['daily --date 2027-02-30', '', 'YYYY-MM-DD'],
  ['print --count 2', '', 'Add --out'],
])('refuses "%s" in one line', (line, input, cause) => {
  const { status, stdout, stderr } = set(line, input);
  expect([status, stdout, stderr.trimEnd().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toContain(cause);
});
