import type { GameTypes } from '../../core/game.ts';
import { RefusalError } from '../../core/result.ts';
import type { Entry, LogStore } from '../../table/log.ts';
import type { Store } from '../store/store.ts';
import type { Change, RoomState } from './state.ts';

/** The format of the lines that follow an opening line. */
const VERSION = 1;

export type Move = Entry<GameTypes>;

export interface Opening {
  readonly version: number;
  readonly at: number;
  readonly state: RoomState;
}

/** `id` is the request's, with its sender's. */
export interface ChangeLine {
  readonly at: number;
  readonly id?: string | undefined;
  readonly change: Change;
}

type Line = Opening | ChangeLine | { readonly move: Move };

export function openingLine(state: RoomState): string {
  return JSON.stringify({ version: VERSION, at: Date.now(), state } satisfies Opening);
}

export function damaged(cause: string): RefusalError {
  return new RefusalError({
    code: 'damaged-log',
    message: `This table cannot be opened. ${cause}`,
  });
}

function readLine(position: number, body: string): Line {
  let line: Line | null = null;
  try {
    line = JSON.parse(body);
  } catch {
    // Refused below, with every other kind of damage.
  }
  const kinds = position === 0 ? ['state'] : ['move', 'change'];
  if (!line || !kinds.some((kind) => Object.hasOwn(line, kind)))
    throw damaged(`Line ${position} of its log is damaged.`);
  if ('state' in line && line.version !== VERSION)
    throw damaged('A newer version of Parlour made it.');
  return line;
}

interface JournalReader {
  /** Called for each line that is not a move, in order. */
  onLine(line: Opening | ChangeLine): void;
  /** Called after each run of new lines. `own` says that this node wrote it. */
  onGrowth(own: boolean): void;
}

/**
 * One table's log. Moves and changes to the room share it, so one key orders them all: a bot's move
 * on one node cannot slip in after its owner took the seat back on another.
 */
export class Journal implements LogStore<GameTypes> {
  length = 0;
  /** How many of the lines are moves. */
  moves = 0;
  lastAt = 0;
  readonly #code: string;
  readonly #store: Store;
  readonly #reader: JournalReader;
  /** The last moves, which the game's table may not have taken in yet. */
  #recent: Move[] = [];
  #writing: Promise<unknown> | null = null;

  constructor(code: string, store: Store, reader: JournalReader) {
    this.#code = code;
    this.#store = store;
    this.#reader = reader;
  }

  /** Reads what other nodes have written, and says whether there was any. */
  async pull(): Promise<boolean> {
    const before = this.length;
    const rows = await this.#store.read(this.#code, before);
    const fresh = rows.filter(({ position }) => position >= this.length);
    for (const { position, body } of fresh) {
      if (position !== this.length) throw damaged(`Line ${this.length} of its log is missing.`);
      this.#take(readLine(position, body));
    }
    if (fresh.length > 0) this.#reader.onGrowth(false);
    return this.length > before;
  }

  /** Stores a line that was decided on the log as it stands. False means: decide again. */
  async write(line: Line): Promise<boolean> {
    if (this.#writing) {
      await this.#writing;
      return false;
    }
    const attempt = this.#commit(this.length, line).finally(() => {
      this.#writing = null;
    });
    this.#writing = attempt;
    return attempt;
  }

  /** The moves from this one on, which are handed over only once. */
  takeMoves(from: number): Move[] {
    const recent = this.#recent.splice(0);
    return recent.slice(Math.max(0, recent.length - (this.moves - from)));
  }

  async append(position: number, move: Move): Promise<'stored' | 'taken' | 'again'> {
    if (position < this.moves) return 'taken';
    this.#recent = [];
    return (await this.write({ move })) ? 'stored' : 'again';
  }

  async readFrom(position: number): Promise<Move[]> {
    if (position === this.moves) await this.pull();
    return this.takeMoves(position);
  }

  async #commit(position: number, line: Line): Promise<boolean> {
    if (!(await this.#store.append(this.#code, position, JSON.stringify(line)))) {
      await this.pull();
      return false;
    }
    if (position === this.length) this.#take(line);
    this.#reader.onGrowth(true);
    return true;
  }

  #take(line: Line): void {
    if ('move' in line) {
      this.#recent.push(line.move);
      this.moves++;
    } else {
      this.#reader.onLine(line);
    }
    this.lastAt = 'move' in line ? line.move.at : line.at;
    this.length++;
  }
}
