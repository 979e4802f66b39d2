import type { Command } from 'commander';
import { addDailyCommand, addGenerateCommand, addSolveCommand } from './set-boards.ts';
import { addCheckCommand } from './set-check.ts';
import { addPrintCommand } from './set-print.ts';

export function addSetCommands(program: Command): void {
  const set = program.command('set').description('the Set puzzle');
  addGenerateCommand(set);
  addSolveCommand(set);
  addCheckCommand(set);
  addDailyCommand(set);
  addPrintCommand(set);
}
