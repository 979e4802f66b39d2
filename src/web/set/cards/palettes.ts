import type { Features } from '../../../set/card.ts';

export const PALETTE_NAMES = ['standard', 'dark-red', 'dark-green', 'dark-blue'] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

interface Palette {
  readonly title: string;
  readonly help: string;
  readonly inks: Readonly<Record<Features['color'], string>>;
}

/**
 * Every palette keeps a red, a blue and a green, so that the words for them stay true. It is
 * lightness, which every eye sees, that parts the two that would be confused.
 */
export const PALETTES: Readonly<Record<PaletteName, Palette>> = {
  standard: {
    title: 'Standard',
    help: 'If two colours look alike to you, try the other palettes.',
    inks: { red: '#d21f2b', blue: '#1d46c4', green: '#12994a' },
  },
  'dark-red': {
    title: 'Dark red',
    help: 'Suits any colour blindness, and above all weak sight of red (protanopia).',
    inks: { red: '#960a0a', blue: '#1430d0', green: '#2aa84a' },
  },
  'dark-green': {
    title: 'Dark green',
    help: 'For weak sight of green (deuteranopia), the most common kind.',
    inks: { red: '#f5391f', blue: '#2f6bff', green: '#06481f' },
  },
  'dark-blue': {
    title: 'Dark blue',
    help: 'For when blue and green look alike (tritanopia).',
    inks: { red: '#e8251f', blue: '#14239b', green: '#22a53a' },
  },
};
