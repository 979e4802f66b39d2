import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Runs the built `parlour` command, or another copy of it. */
export function parlour(args: string[], input: string | Uint8Array = '', cli = CLI) {
  const run = spawnSync(process.execPath, [cli, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return {
    status: run.status,
    stdout: run.stdout,
    stderr: run.stderr,
    json: () =>
      run.stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}
