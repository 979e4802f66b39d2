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
