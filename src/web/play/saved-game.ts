import * as v from 'valibot';
import type { Game, GameTypes } from '../../core/game.ts';
import type { Schema } from '../../core/schema.ts';
import { type Entry, entrySchema } from '../../table/log.ts';
import type { Player } from './link.ts';

export interface Setup<T extends GameTypes, Note> {
  readonly config: T['config'];
  readonly players: readonly Player[];
  /** Whatever the page must remember about this game, such as a daily puzzle's date. */
  readonly note: Note;
}

export interface SavedGame<T extends GameTypes, Note> extends Setup<T, Note> {
  readonly id: string;
  readonly log: readonly Entry<T>[];
  readonly elapsedMs: number;
  readonly paused: boolean;
}

export const SAVED_GAME_VERSION = 1;

export function savedGameSchema<T extends GameTypes, Note>(
  game: Game<T>,
  note: Schema<Note>,
): Schema<SavedGame<T, Note>> {
  const shape = v.object({
    id: v.string(),
    config: game.schemas.config,
    players: v.array(v.object({ name: v.string(), bot: v.nullable(v.string()) })),
    note,
    log: v.array(entrySchema(game)),
    elapsedMs: v.pipe(v.number(), v.minValue(0)),
    paused: v.boolean(),
  }) as Schema<SavedGame<T, Note>>;
  return v.pipe(
    shape,
    v.check(({ config, players }) => players.length === config.seats),
  );
}
