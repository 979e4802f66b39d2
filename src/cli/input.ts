import { createReadStream } from 'node:fs';
import { TextDecoder } from 'node:util';
import { RefusalError, unwrap } from '../core/result.ts';
import { checkSize, decodeText, encodingOf } from '../core/text.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function* readChunks(file?: string): AsyncGenerator<Buffer> {
  const fromStdin = file === undefined || file === '-';
  if (fromStdin && process.stdin.isTTY) process.stderr.write('Type or paste, then press Ctrl-D.\n');
  try {
    yield* fromStdin ? process.stdin : createReadStream(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const source = fromStdin ? 'standard input' : file;
    const cause = CAUSES[code] ?? message;
    throw new RefusalError({ code: 'unreadable', message: `Cannot read ${source}: ${cause}.` });
  }
}

/** The text of FILE, or of standard input for `-` or nothing. Stops reading at the limit. */
export async function readInput(file?: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(file)) {
    size += chunk.length;
    unwrap(checkSize(size));
    chunks.push(chunk);
  }
  return unwrap(decodeText(Buffer.concat(chunks)));
}

/** As `readInput`, but piece by piece and so without a limit. */
export async function* streamInput(file?: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of readChunks(file)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
}
