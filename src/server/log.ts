import { createHash } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';

/** JSON lines on standard error. Never give it a token, a code, a name, chat or a hand. */
export type Log = Pick<FastifyBaseLogger, 'debug' | 'info' | 'warn' | 'error'>;

/** Tells tables apart in the log without giving the code, which lets anyone in. */
export function logName(code: string): string {
  // So short that thousands of codes share each name, and it cannot be turned back into one.
  return createHash('sha256').update(code).digest('hex').slice(0, 3);
}
