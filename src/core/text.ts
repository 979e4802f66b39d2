import * as say from '../words/compiled/phrases/input.ts';
import { checkText } from './input.ts';
import { ok, type Result, refuse } from './result.ts';

/** Cards and hands are a few lines long, so anything past this is the wrong file. */
const TYPED_INPUT_LIMIT = 1_000_000;

/** Refuses a size, in bytes or characters, that is over the limit. */
export function checkSize(size: number, limit = TYPED_INPUT_LIMIT): Result<null> {
  return size > limit
    ? refuse('too-large', say.tooLarge({ megabytes: limit / 1_000_000 }))
    : ok(null);
}

/** The encoding that the first bytes of a text suggest. */
export function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a byte-order mark, UTF-16 shows itself by the zero half of each Latin letter.
  const zeros = (parity: number): number =>
    bytes.subarray(0, 64).filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const quarter = Math.min(bytes.length, 64) / 4;
  if (zeros(1) > quarter) return 'utf-16le';
  return zeros(0) > quarter ? 'utf-16be' : 'utf-8';
}

// Windows-1252 puts its quotes, bullet and dashes where some runtimes decode control codes.
const WINDOWS_PUNCTUATION = '‘’“”•–—';

function decodeWindows(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x91-\x97]/g, (code) => WINDOWS_PUNCTUATION.charAt(code.charCodeAt(0) - 0x91));
}

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== 'utf-8') return refuse('not-text', say.damagedUtf16);
    text = decodeWindows(bytes);
  }
  return text.includes('\0') ? refuse('not-text', say.notText) : ok(text);
}

/** What someone typed or saved, as text, if it is within the limit. */
export function typedText(input: string | Uint8Array): Result<string> {
  if (!ArrayBuffer.isView(input)) checkText(input, 'The input');
  const size = checkSize(input.length);
  if (!size.ok) return size;
  return typeof input === 'string' ? ok(input) : decodeText(input);
}

/** The lines of a text, whatever ends them, without byte-order marks. */
export function linesOf(text: string): string[] {
  return text.replaceAll('\ufeff', '').split(/\r\n|[\n\r\u0085\u2028\u2029]/);
}
