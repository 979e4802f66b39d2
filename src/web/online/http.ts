import * as v from 'valibot';
import { parse } from '../../core/schema.ts';
import { PATHS } from '../../protocol/constants.ts';
import { type Info, infoSchema, type Summary, summarySchema } from '../../protocol/replies.ts';
import { href } from '../shell/address.ts';
import type { Place } from './places-slot.ts';

const PATIENCE_MS = 10_000;
const summariesSchema = v.object({ value: v.array(v.nullable(summarySchema)) });

/** Why there is no online play: the host has only files, or it does not answer at all. */
export type Absence = 'static' | 'unreachable';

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

export async function fetchInfo(): Promise<Info | Absence> {
  const answer = await fetchJson(PATHS.info);
  if (!answer) return 'unreachable';
  const info = parse(infoSchema, answer.json, 'The answer');
  return info.ok ? info.value : 'static';
}

/** A summary for each place, `null` where it is gone. No list at all if the server gave none. */
export async function fetchSummaries(at: readonly Place[]): Promise<(Summary | null)[] | null> {
  const answer = await fetchJson(PATHS.tables, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ tables: at.map(({ code, token }) => ({ code, token })) }),
  });
  const summaries = parse(summariesSchema, answer?.json, 'The answer');
  return summaries.ok ? summaries.value.value : null;
}
