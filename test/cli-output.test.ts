import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CLI } from './support/cli.ts';
import { temporaryFolder } from './support/server.ts';

function inShell(script: string) {
  const parlour = `parlour() { "${process.execPath}" "${CLI}" "$@"; }`;
  const options = { cwd: temporaryFolder(), encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync('sh', ['-c', `${parlour}; ${script}`], options);
  return { status, stderr };
}

describe.runIf(existsSync('/dev/full'))('output that cannot be written', () => {
  it.each([
    'set generate --count 10000',
    'train arena --bots greedy,random --games 2',
    'serve --port 0 --log-level silent',
    '--help',
  ])('ends "%s" with one line', (command) => {
    expect(inShell(`parlour ${command} > /dev/full`)).toEqual({
      status: 2,
      stderr: 'parlour: Cannot write to standard output: the disk is full.\n',
    });
  });

  it('is noticed when only the last of it does not fit', () => {
    expect(inShell('ulimit -f 1; parlour set print > sheet.svg')).toEqual({
      status: 2,
      stderr: expect.stringMatching(/^parlour: Cannot write to standard output: .*\n$/),
    });
  });

  it('leaves the exit status true when it is the error that cannot be shown', () => {
    expect(inShell('parlour set solve no-such-file 2> /dev/full').status).toBe(2);
  });

  it('is no error when the reader has seen enough', () => {
    const script = '(parlour set generate --count 100000; echo $? >&2) | head -1';
    expect(inShell(script)).toEqual({ status: 0, stderr: '0\n' });
  });
});
