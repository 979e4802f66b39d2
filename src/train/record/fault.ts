/** What is wrong with a record. `round` and `move` count from 0, and are `null` if not to blame. */
export interface Fault {
  readonly valid: false;
  readonly round: number | null;
  readonly move: number | null;
  readonly reason: string;
}

export function fault(round: number | null, move: number | null, reason: string): Fault {
  return { valid: false, round, move, reason };
}

/** The fault for a person, who counts rounds and moves from 1. */
export function faultText({ round, move, reason }: Fault): string {
  if (round === null) return reason;
  return `Round ${round + 1}${move === null ? '' : `, move ${move + 1}`}: ${reason}`;
}
