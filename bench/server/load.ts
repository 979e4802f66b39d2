import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from '../../src/core/list.ts';

export const SEATS = 4;

/** Four connected players. */
export interface Players {
  /** Makes one move, and resolves with the milliseconds until all four seats had it. */
  move(): Promise<number>;
  /** How many moves all four seats have had, counting any that the table made for a player. */
  position(): number;
  close(): void;
}

/** Follows the position that each seat has been told. */
export class Progress {
  readonly #positions = range(SEATS).map(() => -1);
  #waiting: { readonly position: number; readonly resolve: () => void } | null = null;

  get furthest(): number {
    return Math.max(...this.#positions);
  }

  get least(): number {
    return Math.min(...this.#positions);
  }

  heard(seat: number, position: number): void {
    this.#positions[seat] = position;
    if (this.#waiting && this.least >= this.#waiting.position) this.#waiting.resolve();
  }

  async allAt(position: number): Promise<void> {
    if (this.least >= position) return;
    await new Promise<void>((resolve) => {
      this.#waiting = { position, resolve };
    });
  }

  /** Sends something, and times how long it takes to reach every seat. */
  async timed(send: () => void): Promise<number> {
    const next = this.furthest + 1;
    const started = performance.now();
    send();
    await this.allAt(next);
    return performance.now() - started;
  }
}

export async function seatAll(
  count: number,
  seat: (table: number) => Promise<Players>,
): Promise<Players[]> {
  const tables: Players[] = [];
  while (tables.length < count) {
    const batch = range(Math.min(20, count - tables.length)).map((index) =>
      seat(tables.length + index),
    );
    tables.push(...(await Promise.all(batch)));
  }
  return tables;
}

/** Moves a second when every table moves again as soon as all its seats have heard. */
export async function flatOut(tables: readonly Players[], seconds: number): Promise<number> {
  const started = performance.now();
  const moves = (): number => sum(tables.map((table) => table.position()));
  const before = moves();
  await Promise.all(
    tables.map(async (table) => {
      while (performance.now() - started < seconds * 1000) await table.move();
    }),
  );
  return ((moves() - before) * 1000) / (performance.now() - started);
}

/** The delay of each move, when every table moves once a second. A late start counts as delay. */
export async function steadily(tables: readonly Players[], seconds: number): Promise<number[]> {
  const started = performance.now();
  const delays: number[] = [];
  await Promise.all(
    tables.map(async (table) => {
      const first = started + Math.random() * 1000;
      for (const second of range(seconds)) {
        const wait = first + second * 1000 - performance.now();
        if (wait > 0) await sleep(wait);
        delays.push((await table.move()) + Math.max(0, -wait));
      }
    }),
  );
  return delays;
}

/** A running server, ready for load. */
export interface Contender {
  seat(table: number): Promise<Players>;
  cpuSeconds(): Promise<number>;
  stop(): Promise<unknown>;
}
