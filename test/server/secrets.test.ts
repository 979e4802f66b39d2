import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashOf } from '../../src/server/room/state.ts';
import { startServer } from '../support/server.ts';
import { folderWith, tokenOf } from '../support/stored-table.ts';
import { dealt, firstLegal, playOn, visitor } from './harness.ts';
import { KNOWN_DEAL, knownTable, seated } from './known-deal.ts';

/** Every byte that one person is sent while seat 0 takes a turn, without the clock or the code. */
async function overheard(url: string, code: string, seat: number): Promise<string> {
  const listener = visitor(url, { token: tokenOf(seat) });
  await listener.until(() => listener.socket.connected);
  let heard = '';
  listener.socket.io.engine.on('message', (packet) => {
    heard += packet;
  });
  await listener.must('open', { code });
  const player = seat === 0 ? listener : await seated(url, code, 0);
  // A refusal must not say whether a tile is in someone's hand or in the boneyard.
  await listener.ask('act', { action: { type: 'play', tile: KNOWN_DEAL.hands[1]![0]!, train: 0 } });
  await player.must('act', firstLegal(player));
  await listener.must('peek', { code });
  return heard.replaceAll(code, 'CODE').replace(/\d{13}/g, 'TIME');
}

test('exchanging hidden tiles changes no byte that a player or a watcher is sent', async () => {
  const { hands, boneyard } = KNOWN_DEAL;
  const size = hands[1]!.length;
  const exchanged = {
    ...KNOWN_DEAL,
    hands: [hands[0]!, boneyard.slice(-size)],
    boneyard: [...boneyard.slice(0, -size), ...hands[1]!],
  };
  const codes = (seat: number) => [`CCCCC${'DFH'[seat]}`, `XXXXX${'DFH'[seat]}`] as const;
  const dataDir = await folderWith(
    [0, 1, 2].flatMap((seat) => [
      knownTable(codes(seat)[0]),
      knownTable(codes(seat)[1], {}, exchanged),
    ]),
  );
  const { url } = await startServer({ dataDir });
  const hearsTheSame = async (seat: number) =>
    (await overheard(url, codes(seat)[0], seat)) === (await overheard(url, codes(seat)[1], seat));
  expect([await hearsTheSame(0), await hearsTheSame(1), await hearsTheSame(2)]).toEqual([
    true,
    false,
    true,
  ]);
});

test('tokens are stored hashed, and the log holds no token, code, name or chat', async () => {
  const server = await startServer({ args: ['--log-level', 'debug'] });
  const party = await dealt([server.url, server.url], { name: 'Wilhelmina' });
  const [ann, bo] = party;
  let heard = '';
  bo.socket.onAny((...message) => {
    heard += JSON.stringify(message);
  });
  await fetch(`${server.url}/t/${ann.code}`);
  await ann.must('chat', { text: 'a private word' });
  await bo.must('open', { code: ann.code });
  await playOn(party);
  expect(await server.stop()).toBe(0);

  const stored = readdirSync(server.dataDir)
    .map((file) => readFileSync(join(server.dataDir, file), 'latin1'))
    .join();
  expect(stored).toContain(hashOf(ann.token));
  expect(stored).not.toContain(ann.token);
  expect(heard).not.toContain(hashOf(ann.token));
  const lines = server.output.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.at(-1)).toMatchObject({ msg: 'stopped' });
  for (const secret of [ann.token, ann.code, 'Wilhelmina', 'private word']) {
    expect(server.output.stderr).not.toContain(secret);
  }
});
