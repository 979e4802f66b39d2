import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeText, linesOf } from './text.ts';

const TEXT = '12–5 Zoë';

describe('decodeText', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16 with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['big-endian UTF-16 with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('12\x965 Zo\xeb', 'latin1')],
  ])('reads %s', (_, bytes) => {
    expect(decodeText(bytes)).toEqual({ ok: true, value: TEXT });
  });

  it('refuses a file that is not text', () => {
    const zip = Buffer.from('PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0binary content', 'latin1');
    expect(decodeText(zip)).toMatchObject({ refusal: { code: 'not-text' } });
  });

  it('gives text or a refusal for any bytes', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        const result = decodeText(bytes);
        expect(result.ok ? result.value : result.refusal.message).not.toContain('\0');
      }),
    );
  });
});

it('splits lines at any ending', () => {
  expect(linesOf('\ufeffa\r\nb\rc\nd\u2028e')).toEqual(['a', 'b', 'c', 'd', 'e']);
});
