import type { Features } from '../../../set/card.ts';

export const PALETTE_NAMES = ['standard', 'dark-red', 'dark-green', 'dark-blue'] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

type Palette = Readonly<Record<Features['color'], string>>;

/**
 * Every palette keeps a red, a blue and a green, so that the words for them stay true. It is
 * lightness, which every eye sees, that parts the two that would be confused.
 */
export const PALETTES: Readonly<Record<PaletteName, Palette>> = {
  standard: { red: '#d21f2b', blue: '#1d46c4', green: '#12994a' },
  'dark-red': { red: '#960a0a', blue: '#1430d0', green: '#2aa84a' },
  'dark-green': { red: '#f5391f', blue: '#2f6bff', green: '#06481f' },
  'dark-blue': { red: '#e8251f', blue: '#14239b', green: '#22a53a' },
};
