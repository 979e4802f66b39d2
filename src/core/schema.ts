import * as v from 'valibot';
import { ok, type Result, refuse } from './result.ts';
import { quoted } from './words.ts';

export type Schema<T> = v.GenericSchema<unknown, T>;

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

function causeOf({ expected, input, message, path }: v.BaseIssue<unknown>): string {
  if (path && input === undefined) return 'It is missing';
  if (expected === 'never') return 'Nothing belongs there';
  return message
    .replace(/[\p{C}\s]+/gu, ' ')
    .slice(0, 160)
    .replace(/\.$/, '');
}

/** Checks data from outside. `what` names it in the refusal, as in "The move". */
export function parse<T>(schema: Schema<T>, data: unknown, what: string): Result<T> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  const place = path === null ? '' : ` at ${quoted(path)}`;
  return refuse('malformed', `${what} is not valid${place}. ${causeOf(issue)}.`);
}

export function parseJson(text: string, what: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    return refuse('malformed', `${what} is not complete, valid JSON.`);
  }
}
