import { ok, type Result, refuse } from '../core/result.ts';
import { LIMITS } from './constants.ts';

/** Control codes, halves of characters, and the marks that reverse the text after them. */
const DISRUPTIVE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

function readLine(text: string, what: string, limit: number): Result<string> {
  const line = text.replace(/\s/g, ' ').replace(DISRUPTIVE, '').replace(/ +/g, ' ').trim();
  if (!VISIBLE.test(line)) return refuse(`bad-${what}`, `Type a ${what} first.`);
  return [...line].length > limit
    ? refuse(`bad-${what}`, `A ${what} can have at most ${limit} characters.`)
    : ok(line);
}

/** A player's name: as typed, but on one line. */
export function readName(text: string): Result<string> {
  return readLine(text, 'name', LIMITS.nameLength);
}

export function readChat(text: string): Result<string> {
  return readLine(text, 'message', LIMITS.chatLength);
}
