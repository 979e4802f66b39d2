import type { Command } from 'commander';
import { unwrap } from '../core/result.ts';
import * as say from '../words/compiled/phrases/cli/serve.ts';
import { jsonOption } from './options.ts';
import { printResult } from './output.ts';
import { dataOption } from './serve.ts';

function datedName(): string {
  return `parlour-backup-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}.db`;
}

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .description('copy the SQLite store, even while the server is running')
    .argument('[file]', 'a new file to write (default: one named by the date and time)')
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (file: string | undefined, options: { data: string; json?: boolean }) => {
      const { backUp } = await import('../server/store/backup.ts');
      const backup = unwrap(backUp(options.data, file ?? datedName()));
      await printResult(
        options,
        backup,
        ({ tables }) => say.backedUp({ tables, file: backup.file }).text,
      );
    });
}
