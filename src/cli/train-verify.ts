import type { Command } from 'commander';
import { unwrap } from '../core/result.ts';
import { RecordSplitter } from '../train/record/read.ts';
import { placedFault } from '../train/record/record.ts';
import { type Verdict, verifyRecord } from '../train/record/verify.ts';
import { streamInput } from './input.ts';
import { jsonOption } from './options.ts';
import { EXIT_CHECK_FAILED, type Output, Progress, printResult } from './output.ts';

function asJson(verdict: Verdict): object {
  if (verdict.valid) return { valid: true };
  const { valid, round, move, reason } = verdict;
  return { valid, round, move, reason };
}

async function verifyAll(
  file: string | undefined,
  options: Output,
  progress: Progress,
): Promise<void> {
  const splitter = new RecordSplitter();
  let count = 0;
  for await (const { text, share } of streamInput(file)) {
    for (const data of splitter.push(text)) {
      const verdict = verifyRecord(unwrap(data));
      if (!verdict.valid) process.exitCode = EXIT_CHECK_FAILED;
      const finding = verdict.valid ? 'valid.' : `not valid. ${placedFault(verdict).text}`;
      const line = `Record ${++count} is ${finding}`;
      progress.makeWay();
      await printResult(options, asJson(verdict), () => line);
      progress.advance(share);
    }
  }
  unwrap(splitter.end());
}

export function addVerifyCommand(train: Command): void {
  train
    .command('verify')
    .description('check records of games by playing every move again')
    .argument('[file]', 'records, one per line or indented; - or nothing for standard input')
    .addOption(jsonOption())
    .action((file: string | undefined, options: Output) => {
      const progress = new Progress(null, 'records');
      return verifyAll(file, options, progress).finally(() => progress.clear());
    });
}
