export type Cancel = () => void;

export interface Clock {
  /** Milliseconds from any fixed moment. */
  now(): number;
  after(delayMs: number, run: () => void): Cancel;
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
