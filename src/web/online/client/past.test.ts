import { signal } from '@preact/signals';
import { expect, it } from 'vitest';
import { range } from '../../../core/list.ts';
import { ok, unwrap } from '../../../core/result.ts';
import type { GameUpdate, Note } from '../../../protocol/replies.ts';
import type { Ask } from './connection.ts';
import { Past } from './past.ts';
import { EMPTY_COPY, type TableCopy } from './table-copy.ts';

const numbered = (from: number, to: number) =>
  range(to)
    .slice(from)
    .map((n) => ({ n }));

/** A tab that holds numbers 30 to 34, and a server that gives pages of ten, as far back as `kept`. */
function rejoined(kept = 0) {
  const game = { seat: 0, events: numbered(30, 35) } as GameUpdate;
  const copy = signal<TableCopy>({ ...EMPTY_COPY, game, notes: numbered(30, 35) as Note[] });
  const asked: number[] = [];
  let unanswered = 0;
  const request = async (_: string, { before }: { before: number }) => {
    asked.push(before);
    expect(++unanswered, 'pages asked for at once').toBe(1);
    await new Promise((answer) => setImmediate(answer));
    unanswered--;
    const page = numbered(Math.max(kept, before - 10), before);
    return ok({ seat: 0, events: page, notes: page });
  };
  return { past: new Past(copy, request as unknown as Ask), copy, asked };
}

it('fetches each page once, one at a time, and lets each caller go as soon as it can', async () => {
  const { past, copy, asked } = rejoined();
  const whole = past.events(() => 0);
  expect(unwrap(await past.events(() => 25))).toEqual(numbered(25, 35));
  expect(copy.value.game?.events[0]?.n).toBe(20);
  await past.settled();
  expect(asked).toEqual([30, 20, 10]);
  expect(unwrap(await whole)).toEqual(numbered(0, 35));
});

it('gives up on a server that has no earlier events', async () => {
  const { past, asked } = rejoined(20);
  expect(await past.events(() => 0)).toMatchObject({ refusal: { code: 'no-history' } });
  expect(asked).toEqual([30, 20]);
});

it('fetches one page of notes for each asking, until the server has no more', async () => {
  const { past, copy, asked } = rejoined(20);
  await Promise.all([past.earlierNotes(), past.earlierNotes()]);
  expect(asked).toEqual([30]);
  for (const _ of range(3)) await past.earlierNotes();
  expect(asked).toEqual([30, 20]);
  expect(copy.value.notes).toEqual(numbered(20, 35));
});
