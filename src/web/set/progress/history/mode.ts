import * as v from 'valibot';
import { wholeNumber } from '../../../../core/schema.ts';
import { counted } from '../../../../core/words.ts';
import { VARIANT_NAMES, VARIANTS } from '../../../../set/classic/variants.ts';
import { DIFFICULTIES } from '../../../../set/difficulty.ts';
import { STANDARD } from '../../../../set/generate/recipe.ts';
import { clockTime } from '../../../../set/phrases.ts';

export const modeSchema = v.variant('game', [
  v.object({ game: v.literal('daily') }),
  v.object({
    game: v.picklist(['puzzle', 'race']),
    cards: wholeNumber(3),
    sets: wholeNumber(1),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
  }),
  v.object({
    /** A `match` is the classic game against bots or people. */
    game: v.picklist(['classic', 'match']),
    variant: v.picklist(VARIANT_NAMES),
    target: v.optional(wholeNumber(1)),
  }),
]);

/** Games whose times can be compared. */
export type Mode = v.InferOutput<typeof modeSchema>;

function nameParts(mode: Mode): (string | false | undefined)[] {
  if (mode.game === 'daily') return ['Daily puzzle'];
  if ('variant' in mode) {
    const { title } = VARIANTS[mode.variant];
    const target = mode.target !== undefined && `to ${counted(mode.target, 'set')}`;
    return [mode.game === 'match' ? `${title} against others` : title, target];
  }
  const isStandard = mode.cards === STANDARD.cards && mode.sets === STANDARD.sets;
  const size = !isStandard && `${counted(mode.sets, 'set')} in ${mode.cards} cards`;
  return [mode.game === 'race' ? 'Race' : 'Puzzle', size, mode.difficulty];
}

/** No two modes share a name. */
export function modeName(mode: Mode): string {
  return nameParts(mode).filter(Boolean).join(', ');
}

/** "1:42", or "0:14 a set" for a match. */
export function timeIn(mode: Mode, ms: number): string {
  return clockTime(ms) + (mode.game === 'match' ? ' a set' : '');
}
