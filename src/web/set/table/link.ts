import type { ClassicTypes } from '../../../set/classic/types.ts';
import type { Audience } from '../../../set/phrases.ts';
import type { PuzzleTypes } from '../../../set/puzzle/types.ts';
import type { TableLink } from '../../play/link.ts';

export type SetLink = TableLink<PuzzleTypes> | TableLink<ClassicTypes>;

export function audienceOf({ players, seat }: SetLink): Audience {
  return { names: players.value.map(({ name }) => name), you: seat.value };
}
