import { createReadStream } from 'node:fs';
import { RefusalError, unwrap } from '../core/result.ts';
import { checkSize, decodeText, TYPED_INPUT_LIMIT } from '../core/text.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The text of FILE, or of standard input for `-` or nothing. Stops reading at the limit. */
export async function readInput(file?: string, limit = TYPED_INPUT_LIMIT): Promise<string> {
  const fromStdin = file === undefined || file === '-';
  if (fromStdin && process.stdin.isTTY) process.stderr.write('Type or paste, then press Ctrl-D.\n');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of fromStdin ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      unwrap(checkSize(size, limit));
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof RefusalError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    const source = fromStdin ? 'standard input' : file;
    const cause = CAUSES[code] ?? message;
    throw new RefusalError({ code: 'unreadable', message: `Cannot read ${source}: ${cause}.` });
  }
  return unwrap(decodeText(Buffer.concat(chunks)));
}
