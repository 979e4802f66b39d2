const WIDTH = 24;
const QUIET_START_MS = 400;
const REDRAW_MS = 100;

/** A bar on standard error. It shows only at a terminal, and only once a run proves long. */
export class Progress {
  readonly #total: number;
  readonly #unit: string;
  readonly #started = performance.now();
  #nextDraw = this.#started + QUIET_START_MS;
  #done = 0;
  #visible = false;

  constructor(total: number, unit: string) {
    this.#total = total;
    this.#unit = unit;
  }

  advance(): void {
    this.#done++;
    const now = performance.now();
    if (this.#done >= this.#total) this.clear();
    else if (process.stderr.isTTY && now >= this.#nextDraw) this.#draw(now);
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

  #draw(now: number): void {
    const share = this.#done / this.#total;
    const bar = '█'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '░');
    const secondsLeft = Math.ceil(((now - this.#started) / 1000) * (1 / share - 1));
    const count = `${this.#done}/${this.#total} ${this.#unit}`;
    process.stderr.write(`\r${bar} ${count}, about ${secondsLeft} s left\x1b[K`);
    this.#visible = true;
    this.#nextDraw = now + REDRAW_MS;
  }
}
