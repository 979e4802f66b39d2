import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Past rounds would be most of a long game's memory, and only a newcomer asks for them. */
export function compressed<Item>(items: readonly Item[]): () => readonly Item[] {
  // As text, since a small buffer would pin the whole of the block that it was cut from.
  const packed = deflateRawSync(JSON.stringify(items), { level: 1 }).toString('latin1');
  return () => JSON.parse(inflateRawSync(Buffer.from(packed, 'latin1')).toString());
}
