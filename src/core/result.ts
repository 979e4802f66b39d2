import type { Params, Phrase } from '../words/format.ts';

/** Why something was not done: a stable code for programs, and a phrase for people. */
export interface Refusal {
  readonly code: string;
  /** The phrase's wording, which is English in the library, the command and the protocol. */
  readonly message: string;
  /** The phrase's key and parameters. Older servers, and other people's programs, give neither. */
  readonly key?: string;
  readonly params?: Params;
}

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refused;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: string, why: Phrase): Refused {
  const { text, ...source } = why;
  return { ok: false, refusal: { code, message: text, ...source } };
}

/** A refusal's words, to go inside another phrase. */
export function phraseOf({ key = '', params = {}, message }: Refusal): Phrase {
  return { key, params, text: message };
}

/** A refusal in the form of an exception, for callers that cannot go on without the value. */
export class RefusalError extends Error {
  override readonly name = 'RefusalError';
  readonly code: string;
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.code = refusal.code;
    this.refusal = refusal;
  }
}

/** As `refuse`, to throw. */
export function refusalError(code: string, why: Phrase): RefusalError {
  return new RefusalError(refuse(code, why).refusal);
}

/** The value, or a thrown `RefusalError`. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new RefusalError(result.refusal);
  return result.value;
}
