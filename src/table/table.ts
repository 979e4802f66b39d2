import type { Decision, Game, GameTypes, Seat, Sight } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import { ok, RefusalError, type Refused, type Result, refuse } from '../core/result.ts';
import * as say from '../words/compiled/phrases/table.ts';
import { type Autopilot, type Chore, choresOf } from './chores.ts';
import type { Cancel, Clock } from './clock.ts';
import type { Shelve } from './history.ts';
import { Ledger } from './ledger.ts';
import type { Entry, LogStore } from './log.ts';

/**
 * Asks a bot for its move, wherever bots do their thinking. Once `isWanted` turns false the game
 * has moved on, and the answer or failure is ignored.
 */
export type Think<T extends GameTypes> = (
  bot: string,
  sight: Sight<T>,
  isWanted: () => boolean,
) => Promise<Decision<T>>;

/** A condition of the caller's own, asked afresh just before each try at storing an entry. */
export type Guard = () => Refused | null;

export interface TableOptions<T extends GameTypes> {
  readonly game: Game<T>;
  readonly config: T['config'];
  readonly store: LogStore<T>;
  readonly clock: Clock;
  readonly random: Random;
  readonly think: Think<T>;
  /** How the events of past rounds are kept. By default, as they are. */
  readonly shelve?: Shelve;
  /** Hears of failures in storage and in bots. The table itself tries again. */
  readonly onError: (error: unknown) => void;
}

/** The log's length once the entry is safely in it. */
export type Receipt = Promise<Result<number>>;

const RETRY_MS = 1000;
const UNAVAILABLE = refuse('unavailable', say.notSaved);
const OVERTAKEN = refuse('overtaken', say.overtaken);

/** Runs any game: puts inputs in order, stores each before it counts, and moves for bots. */
export class Table<T extends GameTypes> {
  readonly ledger: Ledger<T>;
  readonly #options: TableOptions<T>;
  readonly #listeners = new Set<() => void>();
  #queue: Promise<unknown> = Promise.resolve();
  #autopilot: Autopilot | null = null;
  #alarms: Cancel[] = [];
  /** Rises whenever the chores are drawn up again, so that work on an older list is dropped. */
  #plan = 0;

  private constructor(options: TableOptions<T>, ledger: Ledger<T>) {
    this.#options = options;
    this.ledger = ledger;
  }

  /** Replays what is stored. Nothing moves by itself, not even the deal, until `steer`. */
  static async open<T extends GameTypes>(options: TableOptions<T>): Promise<Result<Table<T>>> {
    return Table.resume(options, await options.store.readFrom(0));
  }

  /** As `open`, for a caller that has read the log already. */
  static resume<T extends GameTypes>(
    options: TableOptions<T>,
    entries: readonly Entry<T>[],
  ): Result<Table<T>> {
    const ledger = Ledger.replay(options.game, options.config, entries, options.shelve);
    return ledger.ok ? ok(new Table(options, ledger.value)) : ledger;
  }

  /** Sets how the table moves by itself; `null` stops it. */
  steer(autopilot: Autopilot | null): void {
    this.#autopilot = autopilot;
    this.#planChores();
  }

  onChange(listener: () => void): Cancel {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  act(seat: Seat, action: T['action'], id?: string, guard?: Guard): Receipt {
    return this.#submit((at) => guard?.() ?? ok({ type: 'action', at, seat, action }), id, seat);
  }

  ready(seat: Seat, id?: string, guard?: Guard): Receipt {
    return this.#submit((at) => guard?.() ?? ok({ type: 'ready', at, seat }), id, seat);
  }

  /** Deals now, without waiting for everyone to be ready. */
  proceed(id?: string, guard?: Guard): Receipt {
    return this.#submit((at) => guard?.() ?? this.#deal(at), id);
  }

  wrapUp(id?: string, guard?: Guard): Receipt {
    return this.#submit((at) => guard?.() ?? ok({ type: 'wrap-up', at }), id);
  }

  /** Takes in whatever other writers have added to the log. */
  sync(): Receipt {
    return this.#inOrder(async () => {
      await this.#catchUp();
      return ok(this.ledger.position);
    });
  }

  #deal(at: number): Result<Entry<T>> {
    const { game, state, status } = this.ledger;
    if (status.phase === 'playing' || status.phase === 'over') {
      return refuse('not-a-break', say.notABreak);
    }
    return ok({ type: 'deal', at, deal: game.deal(state, this.#options.random) });
  }

  #inOrder(work: () => Receipt): Receipt {
    const receipt = this.#queue.then(work).catch((error: unknown) => {
      this.#options.onError(error);
      return UNAVAILABLE;
    });
    this.#queue = receipt;
    return receipt;
  }

  #submit(draft: (at: number) => Result<Entry<T>>, id?: string, seat: Seat | null = null): Receipt {
    const { ledger } = this;
    const { clock, store } = this.#options;
    return this.#inOrder(async () => {
      for (;;) {
        if (id !== undefined && ledger.holds(id, seat)) return ok(ledger.position);
        // Writers' clocks differ, but a log's times never run backwards.
        const drafted = draft(Math.max(clock.now(), ledger.last?.at ?? 0));
        if (!drafted.ok) {
          if (await this.#catchUp()) continue;
          return drafted;
        }
        // The id comes first because V8 is many times slower to add a field after a spread.
        const entry = id === undefined ? drafted.value : { id, ...drafted.value };
        const step = ledger.judge(entry);
        const outcome = step.ok && (await store.append(ledger.position, entry));
        if (outcome === 'again') continue;
        if (step.ok && outcome === 'stored') {
          ledger.record(entry, step.value);
          this.#changed();
          return ok(ledger.position);
        }
        // Another writer may be ahead, which can make a refused move legal, or a legal one late.
        if (!(await this.#catchUp())) return step.ok ? UNAVAILABLE : step;
      }
    });
  }

  async #catchUp(): Promise<boolean> {
    const entries = await this.#options.store.readFrom(this.ledger.position);
    if (entries.length === 0) return false;
    const extended = this.ledger.extend(entries);
    if (!extended.ok) throw new RefusalError(extended.refusal);
    this.#changed();
    return true;
  }

  #changed(): void {
    this.#planChores();
    for (const listener of this.#listeners) listener();
  }

  #planChores(): void {
    for (const cancel of this.#alarms) cancel();
    this.#alarms = [];
    this.#plan++;
    if (!this.#autopilot) return;
    for (const chore of choresOf(this.ledger, this.#autopilot)) {
      // A bot thinks during its pause. Anything else waits until it is due.
      this.#at(chore.type === 'bot' ? 0 : chore.due, () => this.#attempt(chore));
    }
  }

  #at(due: number, run: () => void): void {
    const { clock } = this.#options;
    this.#alarms.push(clock.after(Math.max(0, due - clock.now()), run));
  }

  async #attempt(chore: Chore<T>): Promise<void> {
    const plan = this.#plan;
    const isCurrent = (): boolean => plan === this.#plan;
    const retry = (): void => {
      if (isCurrent()) this.#at(this.#options.clock.now() + RETRY_MS, () => this.#attempt(chore));
    };
    const submit = async (draft: (at: number) => Result<Entry<T>>): Promise<void> => {
      const receipt = await this.#submit((at) => (isCurrent() ? draft(at) : OVERTAKEN));
      if (receipt.ok || !isCurrent()) return;
      if (receipt !== UNAVAILABLE) this.#options.onError(new RefusalError(receipt.refusal));
      retry();
    };
    if (chore.type === 'deal') return submit((at) => this.#deal(at));
    const { seat } = chore;
    if (chore.type === 'forced') {
      return submit((at) => ok({ type: 'action', at, seat, action: chore.action, by: 'rule' }));
    }
    try {
      const { action, notBefore = 0 } = await this.#options.think(
        chore.bot,
        this.ledger.sight(seat),
        isCurrent,
      );
      if (!isCurrent()) return;
      this.#at(Math.max(chore.due, notBefore), () =>
        submit((at) => ok({ type: 'action', at, seat, action, by: chore.type })),
      );
    } catch (error) {
      if (isCurrent()) this.#options.onError(error);
      retry();
    }
  }
}
