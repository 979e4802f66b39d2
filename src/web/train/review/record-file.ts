import { ok, type Result } from '../../../core/result.ts';
import { RECORD_LIMIT, readRecords } from '../../../train/record/read.ts';
import type { GameRecord } from '../../../train/record/record.ts';
import { readTextFile } from '../../shell/files.tsx';

const WORK_MS = 20;

/** The games in a file, all verified. Between games it pauses, so that the page keeps answering. */
export async function readRecordFile(
  file: File,
  onPause: (checked: number) => void,
): Promise<Result<GameRecord[]>> {
  const text = await readTextFile(file, RECORD_LIMIT);
  if (!text.ok) return text;
  const records: GameRecord[] = [];
  let pauseAt = performance.now() + WORK_MS;
  for (const record of readRecords(text.value)) {
    if (!record.ok) return record;
    if (records.length > 0 && performance.now() >= pauseAt) {
      onPause(records.length);
      await new Promise((resume) => setTimeout(resume));
      pauseAt = performance.now() + WORK_MS;
    }
    records.push(record.value);
  }
  return ok(records);
}
