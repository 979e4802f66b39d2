import * as v from 'valibot';
import { afterAll, afterEach, expect } from 'vitest';
import type { GameTypes } from '../../src/core/game.ts';
import { PATHS } from '../../src/protocol/constants.ts';
import { type Summary, summarySchema, updateSchema } from '../../src/protocol/replies.ts';
import { mexicanTrain } from '../../src/train/game.ts';
import type { TrainTypes } from '../../src/train/types.ts';
import { Client, type ClientSetup, type Fields } from '../support/client.ts';
import { clearLeftovers } from '../support/server.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
/** A tile a turn, since a lucky deal could otherwise end the game in the first player's opening. */
const ONE_ROUND = { set: 6, rules: { rounds: 1, opening: 'single' } };
/** For `expect.poll`: as patient as the test itself. */
export const PATIENTLY = { timeout: 100_000, interval: 100 };

const clients: Client<GameTypes>[] = [];
const misfits: unknown[] = [];

afterEach(() => {
  for (const client of clients.splice(0)) client.close();
  expect(misfits.splice(0), 'updates that do not fit the schema').toEqual([]);
});
afterAll(clearLeftovers);

/** A client that is closed after the test, and whose every update is checked against the schema. */
export function visitor<T extends GameTypes = TrainTypes>(
  url: string,
  setup?: ClientSetup,
): Client<T> {
  const client = new Client<T>(url, setup);
  client.socket.on('update', (update) => v.is(updateSchema, update) || misfits.push(update));
  clients.push(client);
  return client;
}

export async function joiner<T extends GameTypes = TrainTypes>(
  url: string,
  code: string,
  name: string,
): Promise<Client<T>> {
  const client = visitor<T>(url);
  await client.must('join', { code, name });
  return client;
}

type Party<T extends GameTypes> = [Client<T>, Client<T>, Client<T>, ...Client<T>[]];

/** A lobby with one person at each address given, the first as host. */
export async function lobby<T extends GameTypes = TrainTypes>(
  urls: string[],
  fields: Partial<Fields<'create'>> = {},
): Promise<Party<T>> {
  const host = visitor<T>(urls[0]!);
  const table = {
    name: 'Ann',
    game: 'mexican-train',
    config: ONE_ROUND,
    paceMs: 0,
    ...fields,
  } as const;
  const { code } = await host.must('create', table);
  const party = [host];
  for (const url of urls.slice(1)) party.push(await joiner<T>(url, code, NAMES[party.length]!));
  await Promise.all(party.map((each) => each.until(() => each.room.seats.length === urls.length)));
  return party as Party<T>;
}

export async function begin<T extends GameTypes>(party: Client<T>[]): Promise<void> {
  await party[0]!.must('start');
  await Promise.all(party.map((each) => each.until(() => each.game?.position > 0)));
}

/** A game that has just been dealt. */
export async function dealt<T extends GameTypes = TrainTypes>(
  urls: string[],
  fields?: Partial<Fields<'create'>>,
): Promise<Party<T>> {
  const party = await lobby<T>(urls, fields);
  await begin(party);
  return party;
}

export function firstLegal(client: Client): { action: TrainTypes['action'] } {
  return { action: mexicanTrain.legal(client.game.view)[0]! };
}

/** Whether it is this player's move, and one that the table will not make for them. */
export function mustChoose(client: Client): boolean {
  return client.isActive && !mexicanTrain.forced(client.game.view);
}

/** Everyone plays Mexican Train until the round ends for them or `enough` holds. */
export async function playOn(party: Client[], enough = () => false): Promise<void> {
  await Promise.all(
    party.map(async (client) => {
      const isDone = () => client.game.status.phase !== 'playing' || enough();
      for (;;) {
        await client.until(() => isDone() || mustChoose(client));
        if (isDone()) return;
        await client.must('act', firstLegal(client));
      }
    }),
  );
}

export function post(url: string, body: unknown): Promise<Response> {
  const headers = { 'content-type': 'application/json' };
  return fetch(`${url}/${PATHS.tables}`, { method: 'POST', headers, body: JSON.stringify(body) });
}

export async function summaries(
  url: string,
  places: { code: string; token: string }[],
): Promise<(Summary | null)[]> {
  const response = await post(url, { tables: places.map(({ code, token }) => ({ code, token })) });
  return v.parse(v.object({ value: v.array(v.nullable(summarySchema)) }), await response.json())
    .value;
}

export async function health(url: string): Promise<number> {
  return (await fetch(`${url}/healthz`)).status;
}
