// How this browser's tables stand, learnt without going to any of them.
import * as v from 'valibot';
import { LIMITS, PATHS } from '../../../protocol/constants.ts';
import { type Summary, summarySchema } from '../../../protocol/replies.ts';
import { fetchJson } from './http.ts';
import { type Membership, rememberRematch } from './memberships.ts';

const summariesSchema = v.object({ value: v.array(v.nullable(summarySchema)) });

export interface ListedTable extends Summary {
  /** This player has sat at it, and has yet to see how its game ends. */
  readonly awaitsResult: boolean;
}

/** Those that still exist, or `null` if the server does not say. Their rematches are remembered. */
export async function fetchTables(all: readonly Membership[]): Promise<ListedTable[] | null> {
  const tables: ListedTable[] = [];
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
      if (summary.rematch) rememberRematch(membership, summary.rematch);
      tables.push({ ...summary, awaitsResult: !!membership.awaitsResult });
    }
  }
  return tables;
}
