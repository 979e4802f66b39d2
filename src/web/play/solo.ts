import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import * as v from 'valibot';
import type { Game, GameTypes } from '../../core/game.ts';
import { randomText, secureRandom } from '../../core/random.ts';
import type { Result } from '../../core/result.ts';
import type { Schema } from '../../core/schema.ts';
import type { Think } from '../../table/table.ts';
import { createSlot } from '../storage/slot.ts';
import { SAVED_GAME_VERSION, type SavedGame, type Setup, savedGameSchema } from './saved-game.ts';
import { openSoloTable, type SoloTable } from './solo-table.ts';
import { pageVisible } from './visibility.ts';

export interface SoloOptions<T extends GameTypes, Note> {
  readonly game: Game<T>;
  /** The save's name and label, as for `createSlot`. Each name keeps one game. */
  readonly name: string;
  readonly label: string;
  readonly note: Schema<Note>;
  readonly think: Think<T>;
  readonly paceMs: () => number;
  /** What `again` starts. Left out, it is the same set-up with a new deal. */
  readonly next?: (last: Setup<T, Note>) => Setup<T, Note>;
}

/** A page's one game on this device, saved after every move. */
export interface Solo<T extends GameTypes, Note> {
  /** `undefined` while the save is being opened, and `null` when there is no game. */
  readonly table: ReadonlySignal<SoloTable<T, Note> | null | undefined>;
  /** Settles once the save, if there is one, has been opened. */
  readonly resumed: Promise<void>;
  /** Replaces the game, unless the set-up is refused. */
  start(setup: Setup<T, Note>): Promise<Result<unknown>>;
  discard(): void;
}

export function createSolo<T extends GameTypes, Note>(
  options: SoloOptions<T, Note>,
): Solo<T, Note> {
  const { game, name, label, think, paceMs, next = (last) => last } = options;
  const slot = createSlot<SavedGame<T, Note> | null>({
    name,
    label,
    version: SAVED_GAME_VERSION,
    schema: v.nullable(savedGameSchema(game, options.note)),
    initial: null,
  });
  const table = signal<SoloTable<T, Note> | null | undefined>(undefined);
  /** The save as this tab last knew it. Any other value in the slot came from another tab. */
  let known = slot.value;

  function save(saved: SavedGame<T, Note> | null): void {
    known = saved;
    slot.set(saved);
  }

  function show(opened: SoloTable<T, Note> | null): void {
    table.peek()?.close();
    table.value = opened;
  }

  async function open(saved: SavedGame<T, Note>): Promise<Result<unknown>> {
    const again = (): void => void start(next(saved));
    const opened = await openSoloTable(saved, { game, think, paceMs, save, again });
    if (opened.ok) show(opened.value);
    return opened;
  }

  function start({ config, players, note }: Setup<T, Note>): Promise<Result<unknown>> {
    const id = randomText(16, secureRandom());
    return open({ id, config, players, note, log: [], elapsedMs: 0, paused: false });
  }

  async function resume(): Promise<void> {
    known = slot.value;
    if (known && (await open(known)).ok) return;
    if (known) {
      known = null;
      slot.setAside();
    }
    show(null);
  }

  effect(() => {
    if (pageVisible.value && slot.value !== known) void untracked(resume);
  });

  return {
    table,
    resumed: resume(),
    start,
    discard: () => {
      show(null);
      save(null);
    },
  };
}
