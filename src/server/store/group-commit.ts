const LARGEST_BATCH = 256;

interface Waiting<Row> {
  readonly row: Row;
  readonly resolve: (stored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Gathers the rows that arrive while the disk is busy and commits them together, so that one flush
 * makes many moves durable. A lone row waits for nothing.
 */
export class GroupCommit<Row extends { readonly code: string }> {
  readonly #commit: (rows: Row[]) => Promise<ReadonlySet<string>>;
  readonly #rescue: (row: Row, error: unknown) => Promise<boolean>;
  #waiting: Waiting<Row>[] = [];
  #running = false;

  /**
   * `commit` is given at most one row for each code, and returns the codes that it stored. If it
   * fails, `rescue` decides for each of its rows, while later groups go ahead.
   */
  constructor(
    commit: (rows: Row[]) => Promise<ReadonlySet<string>>,
    rescue: (row: Row, error: unknown) => Promise<boolean>,
  ) {
    this.#commit = commit;
    this.#rescue = rescue;
  }

  add(row: Row): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#running || this.#waiting.length === 0) return;
    this.#running = true;
    setImmediate(() => this.#run());
  }

  async #run(): Promise<void> {
    const batch = new Map<string, Waiting<Row>>();
    this.#waiting = this.#waiting.filter((waiting) => {
      const mustWait = batch.size === LARGEST_BATCH || batch.has(waiting.row.code);
      if (!mustWait) batch.set(waiting.row.code, waiting);
      return mustWait;
    });
    try {
      const stored = await this.#commit([...batch.values()].map(({ row }) => row));
      for (const [code, { resolve }] of batch) resolve(stored.has(code));
    } catch (error) {
      for (const { row, resolve, reject } of batch.values())
        this.#rescue(row, error).then(resolve, reject);
    }
    this.#running = false;
    this.#schedule();
  }
}
