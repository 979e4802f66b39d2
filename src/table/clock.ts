export type Cancel = () => void;

export interface Clock {
  /** Milliseconds from any fixed moment. */
  now(): number;
  after(delayMs: number, run: () => void): Cancel;
  /** For a clock that can be wrong: this time is in a log, and so has come. */
  reach?(time: number): void;
}

/** A clock that reads `now` and sets the platform's own timers. */
export function realClock(now: () => number): Clock {
  return {
    now,
    after: (delayMs, run) => {
      const timer = setTimeout(run, delayMs);
      return () => clearTimeout(timer);
    },
  };
}

/**
 * The time of day, except that it never runs backwards or stands still: when the wall clock is set
 * back, this goes on from where it was.
 */
export class SteadyClock implements Clock {
  readonly #wall: () => number;
  readonly #ticking: Clock;
  #offset = Number.NEGATIVE_INFINITY;

  /** `ticking` counts from any moment, and nobody can set it. */
  constructor(wall: () => number, ticking: Clock) {
    this.#wall = wall;
    this.#ticking = ticking;
  }

  now(): number {
    return this.reach(this.#wall());
  }

  /** Gives the time now, which is at least this. */
  reach(time: number): number {
    const ticks = this.#ticking.now();
    this.#offset = Math.max(this.#offset, time - ticks);
    return Math.round(ticks + this.#offset);
  }

  after(delayMs: number, run: () => void): Cancel {
    return this.#ticking.after(delayMs, run);
  }
}

interface Alarm {
  readonly due: number;
  readonly run: () => void;
  cancel?: Cancel;
}

/** Time spent playing. While it is paused, it stands still and its alarms wait. */
export class PlayClock implements Clock {
  readonly #source: Clock;
  readonly #alarms = new Set<Alarm>();
  #banked: number;
  #runningSince: number | null = null;

  /** Starts paused, showing `elapsed`. */
  constructor(source: Clock, elapsed = 0) {
    this.#source = source;
    this.#banked = elapsed;
  }

  now(): number {
    const since = this.#runningSince;
    return Math.round(this.#banked + (since === null ? 0 : this.#source.now() - since));
  }

  after(delayMs: number, run: () => void): Cancel {
    const alarm: Alarm = { due: this.now() + delayMs, run };
    this.#alarms.add(alarm);
    if (this.#runningSince !== null) this.#arm(alarm);
    return () => {
      alarm.cancel?.();
      this.#alarms.delete(alarm);
    };
  }

  pause(): void {
    this.#banked = this.now();
    this.#runningSince = null;
    for (const alarm of this.#alarms) alarm.cancel?.();
  }

  resume(): void {
    if (this.#runningSince !== null) return;
    this.#runningSince = this.#source.now();
    for (const alarm of this.#alarms) this.#arm(alarm);
  }

  #arm(alarm: Alarm): void {
    alarm.cancel = this.#source.after(Math.max(0, alarm.due - this.now()), () => {
      this.#alarms.delete(alarm);
      alarm.run();
    });
  }
}
