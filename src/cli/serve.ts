import { type Command, Option } from 'commander';
import { wholeNumberFrom } from './options.ts';
import { printLine } from './output.ts';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the app and its online tables')
    .addOption(
      new Option('--port <number>', 'the port; 0 picks a free one')
        .env('PORT')
        .default(8080)
        .argParser(wholeNumberFrom(0, 65535)),
    )
    .addOption(
      new Option('--host <address>', '0.0.0.0 lets your network in')
        .env('HOST')
        .default('127.0.0.1'),
    )
    .option('--data <dir>', 'the folder for the SQLite store', './parlour-data')
    .action(async (options: { port: number; host: string }) => {
      const { startServer } = await import('../server/server.ts');
      const server = await startServer(options);
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
      await printLine(`Parlour is at http://${options.host}:${server.port}`);
    });
}
