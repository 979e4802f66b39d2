import type { Schema } from '../../../core/schema.ts';
import { setPuzzle } from '../../../set/puzzle/game.ts';
import type { PuzzleConfig, PuzzleTypes } from '../../../set/puzzle/types.ts';
import type { Setup } from '../../play/saved-game.ts';
import { createSolo, type Solo, type SoloOptions } from '../../play/solo.ts';

type Options<Note> = Pick<SoloOptions<PuzzleTypes, Note>, 'name' | 'unreadable' | 'next'> & {
  readonly note: Schema<Note>;
};

export function soloPuzzle<Note>(options: Options<Note>): Solo<PuzzleTypes, Note> {
  return createSolo({
    game: setPuzzle,
    think: () => Promise.reject(new Error('A puzzle played alone has no bots.')),
    paceMs: () => 0,
    ...options,
  });
}

export function alone<Note>(
  config: Omit<PuzzleConfig, 'seats'>,
  note: Note,
): Setup<PuzzleTypes, Note> {
  return { config: { ...config, seats: 1 }, players: [{ name: 'You', bot: null }], note };
}

/** Deals, unless there turns out to be a save to go on with. */
export async function startIfEmpty<Note>(
  solo: Solo<PuzzleTypes, Note>,
  setup: Setup<PuzzleTypes, Note>,
): Promise<void> {
  await solo.resumed;
  if (!solo.table.peek()) await solo.start(setup);
}
