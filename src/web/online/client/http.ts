import * as v from 'valibot';
import { PATHS } from '../../../protocol/constants.ts';
import { type Info, infoSchema, type Summary, summarySchema } from '../../../protocol/replies.ts';
import { href } from '../../shell/address.ts';
import type { Membership } from './memberships.ts';

const PATIENCE_MS = 10_000;
const summariesSchema = v.object({ value: v.array(v.nullable(summarySchema)) });

/** Why there is no online play: the host has only files, or it does not answer at all. */
export type NoServer = 'static' | 'unreachable';

async function fetchJson(path: string, init?: RequestInit): Promise<{ json: unknown } | null> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(href(path), { ...init, cache: 'no-store', signal });
    // A proxy answers like this for a server that is down.
    if (response.status >= 500) return null;
    return { json: await response.json().catch(() => null) };
  } catch {
    return null;
  }
}

export async function fetchInfo(): Promise<Info | NoServer> {
  const answer = await fetchJson(PATHS.info);
  if (!answer) return 'unreachable';
  const info = v.safeParse(infoSchema, answer.json);
  return info.success ? info.output : 'static';
}

/** A summary for each membership, `null` where it is gone. No list at all if the server gave none. */
export async function fetchSummaries(
  memberships: readonly Membership[],
): Promise<(Summary | null)[] | null> {
  const answer = await fetchJson(PATHS.tables, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ tables: memberships.map(({ code, token }) => ({ code, token })) }),
  });
  const summaries = v.safeParse(summariesSchema, answer?.json);
  return summaries.success ? summaries.output.value : null;
}
