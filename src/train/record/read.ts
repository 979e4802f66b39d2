import { quoted } from '../../core/input.ts';
import { ok, type Refused, type Result, refuse } from '../../core/result.ts';
import { parseJson } from '../../core/schema.ts';
import * as say from '../../words/compiled/phrases/train/verify.ts';
import { type GameRecord, placedFault } from './record.ts';
import { verifyRecord } from './verify.ts';

/** Thirteen rounds, even indented by eight, come to under a tenth of this. */
export const RECORD_LIMIT = 10_000_000;

/** What may stand between records, which lets a JSON list of them through as well. */
const BETWEEN = /[\s,[\]]/;

/**
 * Cuts text, as it arrives, into its JSON objects, whether one to a line or indented. It holds one
 * object at a time, so there is no limit to how many.
 */
export class RecordSplitter {
  #held = '';
  #depth = 0;
  #inString = false;
  #previous = '';
  #line = 1;
  #firstLine = 0;

  /** The objects that this piece completes. A refusal is the last thing that can be read. */
  *push(text: string): Generator<Result<unknown>> {
    let start = 0;
    for (let index = 0; index < text.length; index++) {
      const character = text.charAt(index);
      if (this.#depth === 0) {
        start = index;
        if (character === '{') this.#firstLine = this.#line;
        else if (!BETWEEN.test(character)) return yield this.#stray(text.slice(index));
      }
      if (this.#closes(character)) {
        yield parseJson(
          this.#held + text.slice(start, index + 1),
          say.onLine({ line: this.#firstLine }),
        );
        this.#held = '';
      }
    }
    if (this.#depth > 0) this.#held += text.slice(start);
    if (this.#held.length > RECORD_LIMIT) {
      const megabytes = RECORD_LIMIT / 1e6;
      yield refuse('too-large', say.notClosed({ line: this.#firstLine, megabytes }));
    }
  }

  /** Refuses input that was empty, or that stopped in the middle of a record. */
  end(): Result<null> {
    if (this.#depth > 0) return refuse('malformed', say.cutShort({ line: this.#firstLine }));
    return this.#firstLine > 0 ? ok(null) : refuse('empty', say.noRecord);
  }

  #stray(text: string): Refused {
    const [line = ''] = text.split(/[\r\n]/, 1);
    return refuse('malformed', say.stray({ line: this.#line, text: quoted(line) }));
  }

  /** Takes in one character, and says whether it ends an outermost object. */
  #closes(character: string): boolean {
    const previous = this.#previous;
    const isEscaped = this.#inString && previous === '\\';
    this.#previous = isEscaped ? '' : character;
    if (character === '\r' || (character === '\n' && previous !== '\r')) this.#line++;
    if (character === '"' && !isEscaped) this.#inString = !this.#inString;
    if (this.#inString) return false;
    if (character === '{') this.#depth++;
    return character === '}' && --this.#depth === 0;
  }
}

/**
 * The records in a text, verified one at a time so that a caller can pause between them. The first
 * broken one is refused with its round and move, and is the last thing given.
 */
export function* readRecords(text: string): Generator<Result<GameRecord>> {
  const splitter = new RecordSplitter();
  const found = splitter.push(text);
  let count = 0;
  for (const data of found) {
    if (!data.ok) return yield data;
    const verdict = verifyRecord(data.value);
    count++;
    if (!verdict.valid) {
      const fault = placedFault(verdict);
      const isAlone = count === 1 && found.next().done;
      return yield refuse('broken-record', isAlone ? fault : say.inGame({ game: count, fault }));
    }
    yield ok(verdict.record);
  }
  const ended = splitter.end();
  if (!ended.ok) yield ended;
}
