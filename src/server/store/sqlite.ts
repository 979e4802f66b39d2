import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  type Dialect,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import Libsql from 'libsql/promise';
import type { Database, Schema } from './database.ts';
import { SqliteDriver } from './sqlite-driver.ts';

export function sqliteFile(dataDir: string): string {
  return resolve(join(dataDir, 'parlour.db'));
}

/** SQLite can roll back a half-made schema, though Kysely's own adapter does not ask it to. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

async function connect(dataDir: string): Promise<Libsql> {
  // The store holds every hand in play.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const connection = new Libsql(sqliteFile(dataDir), {});
  await connection.exec(
    'pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full',
  );
  // 16 MB: the page that each table in play is writing to, and those above it.
  await connection.exec('pragma cache_size = -16000');
  return connection;
}

export function sqliteDatabase(dataDir: string): Database {
  const dialect: Dialect = {
    createDriver: () => new SqliteDriver(() => connect(dataDir)),
    createAdapter: () => new AtomicAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
  return {
    dialect: 'sqlite',
    name: sqliteFile(dataDir),
    sql: new Kysely<Schema>({ dialect }),
    patienceMs: 0,
  };
}
