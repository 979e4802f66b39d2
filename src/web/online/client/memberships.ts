import * as v from 'valibot';
import { TOKEN_PATTERN } from '../../../protocol/codes.ts';
import { tokenIn } from '../../../protocol/links.ts';
import * as saves from '../../../words/compiled/text/online/saves.ts';
import { href } from '../../shell/address.ts';
import { createListSlot } from '../../storage/list-slot.ts';

const KEPT = 200;

const membershipSchema = v.object({
  code: v.string(),
  token: v.pipe(v.string(), v.regex(TOKEN_PATTERN)),
  /** False for someone watching, or not yet let in. */
  seated: v.boolean(),
});

export type Membership = v.InferOutput<typeof membershipSchema>;

const isSame = (one: Membership, other: Membership): boolean =>
  one.code === other.code && one.token === other.token;

function merge(here: readonly Membership[], more: readonly Membership[]): readonly Membership[] {
  const updated = here.map((one) => more.find((other) => isSame(one, other)) ?? one);
  const added = more.filter((one) => !here.some((other) => isSame(one, other)));
  return [...updated, ...added].slice(-KEPT);
}

/**
 * The secrets that hold this browser's places at online tables, oldest first. One that the server
 * does not know is kept all the same: the server may yet be restored from a backup.
 */
export const memberships = createListSlot<readonly Membership[]>({
  name: 'online-places',
  unreadable: saves.places,
  schema: v.array(membershipSchema),
  initial: [],
  merge,
});

export function rememberMembership(membership: Membership): void {
  memberships.update((before) => merge(before, [membership]));
}

/**
 * A seat before a watcher's place, and then the oldest first, so that a host who tries out the
 * link made for someone else still comes back to their own seat.
 */
export function bestFirst(all: readonly Membership[]): Membership[] {
  return [...all].sort((one, other) => Number(other.seated) - Number(one.seated));
}

/*
 * Each tab keeps its own token in its history entry. That is out of the address bar, and lasts
 * through a reload even where storage is blocked.
 */

function tabToken(): string | null {
  const token: unknown = history.state?.token;
  return typeof token === 'string' ? token : null;
}

export function pointTabAt(code: string, token: string | null): void {
  history.replaceState({ token }, '', href(`t/${code}`));
}

/** The token that this tab came with: from a private link, which it wipes, or from before. */
export function takeTabToken(): string | null {
  const token = tokenIn(location.hash) ?? tabToken();
  history.replaceState({ token }, '', location.pathname);
  return token;
}

/** Leaves another page for a table's. A plain link could not carry the token unseen. */
export function goToTable(code: string, token: string | null): void {
  scrollTo(0, 0);
  pointTabAt(code, token);
  location.reload();
}
