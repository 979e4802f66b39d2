import { tokenIn } from '../../protocol/links.ts';
import { href } from '../shell/address.ts';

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
