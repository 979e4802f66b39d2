/** The pause before each bot move in a game of turns, in milliseconds. */
export const PACES = { slow: 2200, steady: 1300, brisk: 600, instant: 0 } as const;

export type Pace = keyof typeof PACES;
