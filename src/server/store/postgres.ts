import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Database, Schema } from './database.ts';

/** A database that has gone silent must become a refusal, not a wait without end. */
const PATIENCE_MS = 10_000;

export function postgresPool(url: string, size: number): pg.Pool {
  const types = new pg.TypeOverrides();
  // Our only 64-bit numbers are times, which a double holds exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'parlour',
    max: size,
    types,
    keepAlive: true,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    // Frees the locks of a node that vanished in the middle of a transaction.
    idle_in_transaction_session_timeout: PATIENCE_MS,
  });
  // Unheard, a dropped connection ends the process. Whoever is using it gets the error anyway.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

export function postgresDatabase(url: string): Database {
  const [, place = ''] = /^\w+:\/\/(?:.*@)?([^?]*)/s.exec(url) ?? [];
  const dialect = new PostgresDialect({ pool: async () => postgresPool(url, 8) });
  return {
    dialect: 'postgres',
    name: `PostgreSQL at ${place}`,
    sql: new Kysely<Schema>({ dialect }),
  };
}
