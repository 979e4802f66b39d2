import { once } from 'node:events';

export const EXIT_CHECK_FAILED = 1;
export const EXIT_BAD_INPUT = 2;

/** What `jsonOption` collects. */
export interface Output {
  readonly json?: boolean | undefined;
}

/** Writes a line, waiting for a slow reader so that long runs do not pile up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** Prints one result: as a line of JSON under `--json`, and otherwise as `describe` puts it. */
export function printResult<T>(
  options: Output,
  value: T,
  describe: (value: T) => string,
): Promise<void> {
  return printLine(options.json ? JSON.stringify(value) : describe(value));
}
