// How this browser's tables stand, learnt without going to any of them.
import * as v from 'valibot';
import { LIMITS, PATHS } from '../../../protocol/constants.ts';
import { type Summary, summarySchema } from '../../../protocol/replies.ts';
import { fetchJson } from './http.ts';
import { type Membership, memberships, rememberMembership } from './memberships.ts';

const summariesSchema = v.object({ value: v.array(v.nullable(summarySchema)) });

/** A rematch made while this player was away holds a place for them too. */
function followRematch(membership: Membership, { rematch }: Summary): void {
  const isKnown = memberships.value.some(
    ({ code, token }) => code === rematch && token === membership.token,
  );
  if (rematch && !isKnown) rememberMembership({ ...membership, code: rematch });
}

/** Those that still exist, or `null` if the server does not say. */
export async function fetchTables(all: readonly Membership[]): Promise<Summary[] | null> {
  const tables: Summary[] = [];
  for (let from = 0; from < all.length; from += LIMITS.summaries) {
    const some = all.slice(from, from + LIMITS.summaries);
    const answer = await fetchJson(PATHS.tables, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ tables: some.map(({ code, token }) => ({ code, token })) }),
    });
    const summaries = v.safeParse(summariesSchema, answer?.json);
    if (!summaries.success) return null;
    for (const [index, membership] of some.entries()) {
      const summary = summaries.output.value[index];
      if (!summary) continue;
      followRematch(membership, summary);
      tables.push(summary);
    }
  }
  return tables;
}
