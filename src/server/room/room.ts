import * as v from 'valibot';
import type { GameTypes } from '../../core/game.ts';
import { secureRandom } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import { parse } from '../../core/schema.ts';
import type { Note } from '../../protocol/replies.ts';
import { choresOf } from '../../table/chores.ts';
import { type Cancel, realClock } from '../../table/clock.ts';
import { entrySchema } from '../../table/log.ts';
import { Table } from '../../table/table.ts';
import type { BotPool } from '../bots/pool.ts';
import { GAMES } from '../games.ts';
import type { Store } from '../store/store.ts';
import { autopilotOf, thinker } from './autopilot.ts';
import { type ChangeLine, damaged, Journal, type Opening } from './journal.ts';
import { configOf } from './lobby.ts';
import { compressed } from './shelf.ts';
import { applyChange, type Change, type RoomState } from './state.ts';

const NOTES_KEPT = 200;
const random = secureRandom();
const wallClock = realClock(Date.now);

export interface RoomServices {
  readonly store: Store;
  readonly bots: BotPool;
  /** This node has added to the room's log. */
  onWrite(room: Room): void;
  onError(code: string, error: unknown): void;
}

/** One table as this node knows it: the people, their notes, and the game once it has started. */
export class Room {
  readonly code: string;
  readonly journal: Journal;
  /** Set by the log's first line, before `load` hands the room to anyone. */
  state!: RoomState;
  table: Table<GameTypes> | null = null;
  notes: readonly Note[] = [];
  readonly #services: RoomServices;
  readonly #listeners = new Set<() => void>();
  readonly #requestIds = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();
  #steeredBy: RoomState | null = null;
  #wroteLast = true;
  #stopped = false;

  private constructor(code: string, services: RoomServices) {
    this.code = code;
    this.#services = services;
    this.journal = new Journal(code, services.store, {
      onLine: (line) => this.#read(line),
      onGrowth: (own) => this.#grown(own),
    });
  }

  static async load(code: string, services: RoomServices): Promise<Room | null> {
    const room = new Room(code, services);
    if (!(await room.journal.pull())) return null;
    room.#wroteLast = true;
    return room;
  }

  /** How many notes there have ever been. */
  get noteCount(): number {
    return (this.notes.at(-1)?.n ?? -1) + 1;
  }

  /** When the table next moves by itself, if it ever does. */
  get nextChoreAt(): number | null {
    const chores = this.table ? choresOf(this.table.ledger, autopilotOf(this.state)) : [];
    return chores.length > 0 ? Math.min(...chores.map(({ due }) => due)) : null;
  }

  onChange(listener: () => void): Cancel {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  holds(requestId: string): boolean {
    return this.#requestIds.has(requestId);
  }

  /** Decides a change on the latest state and stores it, deciding again if another came first. */
  change(decide: (state: RoomState) => Result<Change>, id?: string): Promise<Result<null>> {
    const outcome = this.#queue.then(async () => {
      while (id === undefined || !this.holds(id)) {
        const decided = decide(this.state);
        if (decided.ok && Object.keys(decided.value).length > 0) {
          if (await this.journal.write({ at: Date.now(), id, change: decided.value })) break;
        } else if (!(await this.journal.pull())) {
          return decided.ok ? ok(null) : decided;
        }
      }
      return ok(null);
    });
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  /** Takes in what other nodes have written. A failure is reported, and leaves the room as it was. */
  async refresh(): Promise<void> {
    if (this.table) await this.table.sync();
    else await this.journal.pull().catch((error) => this.#services.onError(this.code, error));
  }

  /** Ends this node's bots and timers for good. */
  stop(): void {
    this.#stopped = true;
    this.table?.steer(null);
  }

  #read(line: Opening | ChangeLine): void {
    if ('state' in line) {
      this.state = line.state;
      return;
    }
    const { at, id, change } = line;
    this.state = applyChange(this.state, change);
    if (id !== undefined) this.#requestIds.add(id);
    const notes = (change.notes ?? []).map((note, index) => ({
      n: this.noteCount + index,
      at,
      ...note,
    }));
    this.notes = [...this.notes, ...notes].slice(-NOTES_KEPT);
  }

  #grown(own: boolean): void {
    this.#wroteLast = own;
    if (own) this.#services.onWrite(this);
    if (this.state.started) this.table ??= this.#openTable();
    const { table } = this;
    if (table && !this.#stopped && this.#steeredBy !== this.state) {
      this.#steeredBy = this.state;
      table.steer(autopilotOf(this.state));
    }
    // A table that is behind the log tells the listeners itself, once it has caught up.
    if (!table || table.ledger.position === this.journal.moves) this.#tell();
    else if (!own) table.sync();
  }

  #openTable(): Table<GameTypes> {
    const { game } = this.state;
    const moves = parse(
      v.array(entrySchema(GAMES[game].game)),
      this.journal.takeMoves(0),
      'Its log',
    );
    if (!moves.ok) throw damaged('Its log holds something that is not a move.');
    const opened = Table.resume(
      {
        game: GAMES[game].game,
        config: configOf(this.state),
        store: this.journal,
        clock: wallClock,
        random,
        shelve: compressed,
        think: thinker(game, this.#services.bots, () => this.#wroteLast),
        onError: (error) => this.#services.onError(this.code, error),
      },
      moves.value,
    );
    if (!opened.ok) throw damaged('Its moves cannot be replayed.');
    opened.value.onChange(() => this.#tell());
    return opened.value;
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
