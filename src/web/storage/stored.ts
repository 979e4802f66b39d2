// How values lie in the browser's storage: `{ version, data }` under `parlour:NAME`. What cannot be
// read is never overwritten, so saving moves on to the next generation, `parlour:NAME:1`.
import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import { parse, parseJson, type Schema } from '../../core/schema.ts';
import { type Upgrade, upgraded, versionOf } from '../../core/upgrade.ts';
import * as say from '../../words/compiled/phrases/storage.ts';

export interface Format<T> {
  readonly schema: Schema<T>;
  /** The version follows from these: with none, it is 1. */
  readonly upgrades?: readonly Upgrade[];
}

export const envelopeSchema = v.object({ version: v.number(), data: v.unknown() });

/** The form in which every value is stored and exported. */
export type Envelope = v.InferOutput<typeof envelopeSchema>;

export function seal<T>({ upgrades }: Format<T>, data: T): Envelope {
  return { version: versionOf(upgrades), data };
}

export function unseal<T>(format: Format<T>, sealed: unknown, what = say.theCopy): Result<T> {
  const envelope = parse(envelopeSchema, sealed, what);
  if (!envelope.ok) return envelope;
  const { version, data } = envelope.value;
  const current = upgraded(format.upgrades ?? [], version, data, what);
  return current.ok ? parse(format.schema, current.value, what) : current;
}

export function unsealText<T>(format: Format<T>, text: string): Result<T> {
  const json = parseJson(text, say.theCopy);
  return json.ok ? unseal(format, json.value) : json;
}

/** Does something with storage, which a browser may have filled or forbidden. */
export function tryStorage<T>(use: () => T): Result<T> {
  try {
    return ok(use());
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return isFull ? refuse('storage-full', say.full) : refuse('storage-blocked', say.blocked);
  }
}

export function keyFor(name: string, generation = 0): string {
  return `parlour:${name}${generation ? `:${generation}` : ''}`;
}

/** The text of each generation, oldest first. */
export function generationsOf(name: string): string[] {
  const texts: string[] = [];
  for (;;) {
    const text = localStorage.getItem(keyFor(name, texts.length));
    const isEnd = text === null && localStorage.getItem(keyFor(name, texts.length + 1)) === null;
    if (isEnd) return texts;
    texts.push(text ?? '');
  }
}

/** A key of this name marks a value as found unreadable, and the player as told. */
function markFor(key: string): string {
  return `${key}:unread`;
}

export function isMarkedUnread(key: string): boolean {
  return (localStorage.getItem(markFor(key)) ?? sessionStorage.getItem(markFor(key))) !== null;
}

export function markUnread(key: string): void {
  const marked = tryStorage(() => localStorage.setItem(markFor(key), ''));
  if (!marked.ok) tryStorage(() => sessionStorage.setItem(markFor(key), ''));
}

export function store(key: string, text: string): void {
  localStorage.setItem(key, text);
  localStorage.removeItem(markFor(key));
}
