import type { GameTypes, Seat } from '../core/game.ts';
import { range } from '../core/list.ts';
import type { Ledger, Turn } from './ledger.ts';

/** How a table moves by itself. */
export interface Autopilot {
  /** For each seat, the bot that plays it, or `null` for a person. */
  readonly bots: readonly (string | null)[];
  /** The pause before an automatic move, so that people can follow. */
  readonly paceMs: number;
  /** Between rounds the table waits to be told to proceed, even if only bots play. */
  readonly holdsBreaks?: boolean;
  /** A person's turn that outlasts the limit is finished by this bot. */
  readonly timer?: { readonly limitMs: number; readonly bot: string } | undefined;
}

/** Something that the table owes, and the table time at which it falls due. */
export type Chore<T extends GameTypes> = { readonly due: number } & (
  | { readonly type: 'deal' }
  | { readonly type: 'forced'; readonly seat: Seat; readonly action: T['action'] }
  | { readonly type: 'bot' | 'timer'; readonly seat: Seat; readonly bot: string }
);

/** A deal takes longer to take in than a move, and a run of moves by one seat takes less. */
function paces<T extends GameTypes>({ last }: Ledger<T>, seat: Seat): number {
  if (last?.type === 'deal') return 2;
  return last?.type === 'action' && last.by && last.seat === seat ? 0.6 : 1;
}

function seatChores<T extends GameTypes>(
  ledger: Ledger<T>,
  { bots, paceMs, timer }: Autopilot,
  { seat, since }: Turn,
): Chore<T>[] {
  const due = (ledger.last?.at ?? 0) + paceMs * paces(ledger, seat);
  const bot = bots[seat];
  if (bot) return [{ type: 'bot', due, seat, bot }];
  const { game } = ledger;
  const action = game.forced?.(game.view(ledger.state, seat));
  if (action) return [{ type: 'forced', due, seat, action }];
  if (!timer) return [];
  const expiry = Math.max(due, since + timer.limitMs);
  return [{ type: 'timer', due: expiry, seat, bot: timer.bot }];
}

export function choresOf<T extends GameTypes>(ledger: Ledger<T>, autopilot: Autopilot): Chore<T>[] {
  const { status } = ledger;
  const deal: Chore<T>[] = [{ type: 'deal', due: ledger.last?.at ?? 0 }];
  switch (status.phase) {
    case 'dealing':
      return deal;
    case 'break': {
      const isReady = (seat: Seat): boolean =>
        !!autopilot.bots[seat] || ledger.ready.includes(seat);
      return !autopilot.holdsBreaks && range(ledger.seats).every(isReady) ? deal : [];
    }
    case 'playing':
      return ledger.turns.flatMap((turn) => seatChores(ledger, autopilot, turn));
    case 'over':
      return [];
  }
}
