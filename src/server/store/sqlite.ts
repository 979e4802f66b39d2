import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import type { Database, Schema } from './database.ts';

const CACHED_STATEMENTS = 200;

export function sqliteFile(dataDir: string): string {
  return resolve(join(dataDir, 'parlour.db'));
}

/** SQLite can roll back a half-made schema, though Kysely's own adapter does not ask it to. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class AtomicDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new AtomicAdapter();
  }
}

/** Kysely prepares every query afresh, which costs more than running it. */
function reusingStatements(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction(): boolean {
      return connection.inTransaction;
    },
    close: () => void connection.close(),
    prepare: (text) => {
      const statement = statements.get(text) ?? (connection.prepare(text) as SqliteStatement);
      statements.delete(text);
      statements.set(text, statement);
      const [stalest] = statements.keys();
      if (stalest && statements.size > CACHED_STATEMENTS) statements.delete(stalest);
      return statement;
    },
  };
}

export function sqliteDatabase(dataDir: string): Database {
  const file = sqliteFile(dataDir);
  const database = async (): Promise<SqliteDatabase> => {
    // The store holds every hand in play.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const connection = new Libsql(file);
    connection.exec(
      'pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full',
    );
    // 16 MB: the page that each table in play is writing to, and those above it.
    connection.exec('pragma cache_size = -16000');
    return reusingStatements(connection);
  };
  const sql = new Kysely<Schema>({ dialect: new AtomicDialect({ database }) });
  return { dialect: 'sqlite', name: file, sql };
}
