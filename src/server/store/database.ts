import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970. A `length` is that of the table's log when the row was written. */
export interface Schema {
  /** `origin` names the request that made the table, so that a repeat of it finds the same one. */
  tables: { code: string; origin: string };
  /** The truth about every table. The key (code, position) decides each race between writers. */
  entries: { code: string; position: number; body: string };
  /** Tables that someone must look at by `wake_at`, in case the node running them has died. */
  alarms: { code: string; length: number; wake_at: number | null };
  /** What "your tables" shows, so that it need not replay a log. */
  summaries: { code: string; length: number; touched_at: number; body: string };
  /** One row: when a node last said that it was serving. */
  pulse: { id: number; at: number };
  outages: { began: number; ended: number };
  probes: { id: number; filler: string };
}

export interface Database {
  readonly dialect: 'sqlite' | 'postgres';
  /** For messages. It holds no password. */
  readonly name: string;
  readonly sql: Kysely<Schema>;
  /** How long to keep trying what another node's locks hold up. */
  readonly patienceMs: number;
}

/** What went wrong, in one line. A failed connection to several addresses has no message itself. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
}
