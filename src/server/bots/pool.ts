import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Decision, GameTypes, Sight } from '../../core/game.ts';
import type { GameId } from '../../protocol/games.ts';

/** Far beyond any bot's effort: a thread that takes this long is stuck. */
const PATIENCE_MS = 60_000;

/** How many slow bots may wait for each thread before they all think less. */
const FULL_EFFORT_QUEUE = 3;

export interface Question {
  readonly game: GameId;
  readonly bot: string;
  readonly sight: Sight<GameTypes>;
}

interface Job {
  readonly question: Question;
  readonly isWanted: () => boolean;
  readonly resolve: (decision: Decision<GameTypes>) => void;
  readonly reject: (error: unknown) => void;
}

/** A bounded number of threads for bots to think in, started when first needed. */
export class BotPool {
  readonly #size: number;
  readonly #script: URL;
  readonly #workers = new Set<Worker>();
  readonly #idle: Worker[] = [];
  readonly #quick: Job[] = [];
  readonly #slow: Job[] = [];
  /** What is served next: the quick questions that were waiting, and then one slow one. */
  #round: Job[] = [];
  #closed = false;

  constructor(size: number, script = new URL('./worker.js', import.meta.url)) {
    this.#size = size;
    this.#script = script;
  }

  get waiting(): number {
    return this.#quick.length + this.#slow.length + this.#round.length;
  }

  /**
   * A table asks one slow question at a time, so taking them in order serves each table in turn.
   * One that is no longer wanted when its turn comes is rejected.
   */
  ask(question: Question, isSlow: boolean, isWanted: () => boolean): Promise<Decision<GameTypes>> {
    return new Promise((resolve, reject) => {
      (isSlow ? this.#slow : this.#quick).push({ question, isWanted, resolve, reject });
      this.#dispatch();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#workers].map((worker) => worker.terminate()));
  }

  #dispatch(): void {
    while (!this.#closed && (this.#idle.length > 0 || this.#workers.size < this.#size)) {
      if (this.#round.length === 0)
        this.#round = [...this.#quick.splice(0), ...this.#slow.splice(0, 1)];
      const job = this.#round.shift();
      if (!job) return;
      if (job.isWanted()) this.#run(this.#idle.pop() ?? this.#hire(), job);
      else job.reject(new Error('The game has moved on.'));
    }
  }

  /** Halves as the queue doubles, so that the wait stays about the same. */
  #effort(): number {
    const crowding = (this.#slow.length + 1) / (FULL_EFFORT_QUEUE * this.#size);
    return 2 ** -Math.max(0, Math.ceil(Math.log2(crowding)));
  }

  #hire(): Worker {
    const worker = new Worker(this.#script);
    this.#workers.add(worker);
    return worker;
  }

  async #run(worker: Worker, job: Job): Promise<void> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS).unref();
    try {
      worker.postMessage({ ...job.question, effort: this.#effort() });
      const [decision] = await once(worker, 'message', { signal: patience.signal });
      this.#idle.push(worker);
      job.resolve(decision);
    } catch (error) {
      await worker.terminate();
      this.#workers.delete(worker);
      job.reject(error);
    }
    clearTimeout(timer);
    this.#dispatch();
  }
}
