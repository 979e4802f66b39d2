import { spawnSync } from 'node:child_process';

/** Runs a command in the open. If it fails, so does this process. */
export function run(command: string): void {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
