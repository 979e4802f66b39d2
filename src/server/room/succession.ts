import { ok } from '../../core/result.ts';
import type { Held } from '../rooms.ts';
import { heirs, hostChange } from './people.ts';
import { type Member, memberOf } from './state.ts';

/** Who should have the role instead of the host, going by who is connected. */
function claimant({ room: { state }, connected }: Held): Member | undefined {
  if (state.owner !== state.host && connected.has(state.owner ?? ''))
    return memberOf(state, state.owner);
  if (connected.has(state.host ?? '')) return undefined;
  return heirs(state).find(({ id }) => connected.has(id));
}

/** Passes the role on from a host who has been away too long, and back when its owner returns. */
export function tendHost(held: Held, now: number, awayAfterMs: number): Promise<unknown> | null {
  const next = claimant(held);
  held.hostAwaySince = next ? (held.hostAwaySince ?? now) : null;
  if (!next || held.hostAwaySince === null) return null;
  if (next.id !== held.room.state.owner && now - held.hostAwaySince < awayAfterMs) return null;
  held.hostAwaySince = null;
  return held.room.change(() => ok(claimant(held)?.id === next.id ? hostChange(next) : {}));
}
