import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unwrap } from '../../../core/result.ts';
import { readRecordFile } from './record-file.ts';

const RECORD = readFileSync('test/fixtures/train-record-v1.json', 'utf8');

test('a slow file lets other work run between its games', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  onTestFinished(() => clock.mockRestore());
  const ranBetween: number[] = [];
  const records = await readRecordFile(new File([RECORD.repeat(3)], 'games.jsonl'), (checked) => {
    setTimeout(() => ranBetween.push(checked));
  });
  expect(unwrap(records)).toHaveLength(3);
  expect(ranBetween).toEqual([1, 2]);
});
