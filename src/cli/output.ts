import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import * as say from '../words/compiled/phrases/cli/streams.ts';
import type { Phrase } from '../words/format.ts';

export const EXIT_CHECK_FAILED = 1;
export const EXIT_BAD_INPUT = 2;

/** What `jsonOption` collects. */
export interface Output {
  readonly json?: boolean | undefined;
}

const CAUSES: Readonly<Record<string, Phrase>> = {
  ENOENT: say.noSuchFile,
  EISDIR: say.isFolder,
  EACCES: say.denied,
  ENOSPC: say.diskFull,
};

/** Why a file or stream failed, in plain words where there are some. */
export function causeOf(error: unknown): Phrase | string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

export function printError(message: string): void {
  const line = message
    .replace(/^error: /, '')
    .replace(/\s+/g, ' ')
    .trim();
  process.stderr.write(`parlour: ${line}\n`);
}

/** Ends the command, whose output has failed. A reader that has seen enough, like `head`, is no error. */
export function stopWriting(error: unknown): never {
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
  printError(say.cannotWriteOutput({ cause: causeOf(error) }).text);
  process.exit(EXIT_BAD_INPUT);
}

const isToFile = fstatSync(1).isFile();

/** Answers as a stream's `write` does. To a file, that would pass over a write that was cut short. */
export function print(text: string): boolean {
  if (!isToFile) return process.stdout.write(text);
  try {
    writeFileSync(1, text);
    return true;
  } catch (error) {
    stopWriting(error);
  }
}

/** Writes a line, waiting for a slow reader so that long runs do not pile up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!print(`${line}\n`)) await once(process.stdout, 'drain');
}

/** Prints one result: as a line of JSON under `--json`, and otherwise as `describe` puts it. */
export function printResult<T>(
  options: Output,
  value: T,
  describe: (value: T) => string,
): Promise<void> {
  return printLine(options.json ? JSON.stringify(value) : describe(value));
}

const WIDTH = 24;
const QUIET_START_MS = 400;
const REDRAW_MS = 100;

/** A bar on standard error. It shows only at a terminal, and only once a run proves long. */
export class Progress {
  readonly #total: number | null;
  readonly #unit: string;
  readonly #started = performance.now();
  #nextDraw = this.#started + QUIET_START_MS;
  #done = 0;
  #visible = false;

  /** Without a total it counts, and has a bar only if `advance` is told the share that is done. */
  constructor(total: number | null, unit: string) {
    this.#total = total;
    this.#unit = unit;
  }

  advance(share = this.#total === null ? null : (this.#done + 1) / this.#total): void {
    this.#done++;
    const now = performance.now();
    if (this.#done === this.#total) this.clear();
    else if (process.stderr.isTTY && now >= this.#nextDraw) this.#draw(now, share);
  }

  /** Call before printing, so that output does not land on the bar's line. */
  clear(): void {
    if (this.#visible) process.stderr.write('\r\x1b[K');
    this.#visible = false;
  }

  /** As `clear`, but leaves the bar alone when the output is going to a file or a pipe. */
  makeWay(): void {
    if (process.stdout.isTTY) this.clear();
  }

  #draw(now: number, share: number | null): void {
    let line = `${this.#done}${this.#total === null ? '' : `/${this.#total}`} ${this.#unit}`;
    if (share) {
      const bar = '█'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '░');
      const secondsLeft = Math.ceil(((now - this.#started) / 1000) * (1 / share - 1));
      line = `${bar} ${line}, about ${secondsLeft} s left`;
    }
    process.stderr.write(`\r${line}\x1b[K`);
    this.#visible = true;
    this.#nextDraw = now + REDRAW_MS;
  }
}
