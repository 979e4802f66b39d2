import type { Command } from 'commander';
import { unwrap } from '../core/result.ts';
import { kindName, whyNotASet } from '../set/explain.ts';
import { readThreeCards } from '../set/notation/read.ts';
import { kindOf } from '../set/sets.ts';
import { jsonOption } from './options.ts';
import { EXIT_CHECK_FAILED, type Output, printResult } from './output.ts';

export function addCheckCommand(set: Command): void {
  set
    .command('check')
    .description('say whether three cards are a set, and if not, why')
    .argument('<cards...>', 'three cards, each a code or quoted words')
    .addOption(jsonOption())
    .action(async (written: string[], options: Output) => {
      const cards = unwrap(readThreeCards(written));
      const reasons = whyNotASet(cards);
      const isSet = reasons.length === 0;
      if (!isSet) process.exitCode = EXIT_CHECK_FAILED;
      await printResult(options, { set: isSet, reasons }, () =>
        isSet
          ? `A set: ${kindName(kindOf(cards))}.`
          : ['Not a set.', ...reasons.map(({ text }) => text)].join('\n'),
      );
    });
}
