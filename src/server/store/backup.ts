import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Libsql from 'libsql';
import { ok, type Result, refuse } from '../../core/result.ts';
import * as say from '../../words/compiled/phrases/cli/serve.ts';
import { causeOf } from './database.ts';
import { sqliteFile } from './sqlite.ts';

export interface Backup {
  readonly file: string;
  readonly tables: number;
  readonly entries: number;
}

function using<T>(file: string, work: (connection: Libsql.Database) => T): T {
  const connection = new Libsql(file);
  try {
    connection.exec('pragma busy_timeout = 5000');
    return work(connection);
  } finally {
    connection.close();
  }
}

function inspect(connection: Libsql.Database): Omit<Backup, 'file'> {
  const value = (query: string): unknown => connection.prepare(query).pluck().all()[0];
  const verdict = value('pragma integrity_check');
  if (verdict !== 'ok') throw new Error(`the copy is damaged (${verdict})`);
  return {
    tables: Number(value('select count(*) from tables')),
    entries: Number(value('select count(*) from entries')),
  };
}

/** Copies a SQLite store as it stands at one instant, while a server goes on using it. */
export function backUp(dataDir: string, target: string): Result<Backup> {
  const source = sqliteFile(dataDir);
  const file = resolve(target);
  if (!existsSync(source)) return refuse('no-store', say.noStore({ source }));
  if (existsSync(file)) return refuse('exists', say.exists({ file }));
  // Only a whole, checked copy ever has the name that was asked for.
  const partial = `${file}.${process.pid}.partial`;
  let handle: number | undefined;
  try {
    mkdirSync(dirname(file), { recursive: true });
    handle = openSync(partial, 'wx', 0o600);
    using(source, (connection) => connection.prepare('vacuum into ?').run([partial]));
    const counts = using(partial, inspect);
    fsyncSync(handle);
    renameSync(partial, file);
    return ok({ file, ...counts });
  } catch (error) {
    if (handle !== undefined) rmSync(partial, { force: true });
    return refuse('backup-failed', say.backupFailed({ source, file, cause: causeOf(error) }));
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}
