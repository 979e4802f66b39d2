import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Decision, GameTypes, Sight } from '../../core/game.ts';
import type { GameId } from '../../protocol/games.ts';

/** Far beyond any bot's effort: a thread that takes this long is stuck. */
const PATIENCE_MS = 60_000;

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
  #closed = false;

  constructor(size: number, script = new URL('./worker.js', import.meta.url)) {
    this.#size = size;
    this.#script = script;
  }

  get waiting(): number {
    return this.#quick.length + this.#slow.length;
  }

  /** Quick questions go ahead of slow ones. One no longer wanted when its turn comes is rejected. */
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
      const job = this.#quick.shift() ?? this.#slow.shift();
      if (!job) return;
      if (job.isWanted()) this.#run(this.#idle.pop() ?? this.#hire(), job);
      else job.reject(new Error('The game has moved on.'));
    }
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
      worker.postMessage(job.question);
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
