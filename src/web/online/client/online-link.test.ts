import { signal } from '@preact/signals';
import { expect, it, onTestFinished, vi } from 'vitest';
import leftOver from '../../../../test/fixtures/online-outbox.json' with { type: 'json' };
import type { Game } from '../../../core/game.ts';
import { seededRandom } from '../../../core/random.ts';
import { ok, unwrap } from '../../../core/result.ts';
import { Ledger } from '../../../table/ledger.ts';
import { mexicanTrain } from '../../../train/game.ts';
import { trainManifest } from '../../../train/manifest.ts';
import { planTrain } from '../../../train/planner/plan.ts';
import type { TrainAction, TrainView } from '../../../train/types.ts';
import type { Ask } from './connection.ts';
import { onlineLink } from './online-link.ts';
import type { Pending } from './outbox.ts';

const storage = new Map([['parlour:online-outbox', JSON.stringify(leftOver)]]);
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('localStorage', {
  getItem: (key: string) => storage.get(key) ?? null,
  setItem: (key: string, text: string) => storage.set(key, text),
  removeItem: (key: string) => storage.delete(key),
});
const { Outbox } = await import('./outbox.ts');

const STALE = { ok: false, refusal: { code: 'stale', message: 'The game has moved on.' } };

function storedAt(table: string): Pending[] {
  const { data } = JSON.parse(storage.get('parlour:online-outbox')!);
  return (data as Pending[]).filter(({ code }) => code === table);
}

/** The starter's link, an opening of two tiles, and a server that answers when it is told to. */
function opening() {
  const config = { set: 12, seats: 2, rules: {}, aids: true } as const;
  const deal = mexicanTrain.deal(unwrap(mexicanTrain.start(config)), seededRandom('link'));
  const ledger = unwrap(Ledger.replay(mexicanTrain, config, [{ type: 'deal', at: 0, deal }]));
  const seat = deal.starter;
  const update = () => ({ ...ledger.snapshot(seat), seat, since: 0 });
  const told = signal(update());
  const sent: { action: TrainAction; answer: (reply: unknown) => void }[] = [];
  const ask = (_: string, { action }: { action: TrainAction }) =>
    new Promise((answer) => sent.push({ action, answer }));
  const drafts: { actions: unknown; answer: (isAnswered: boolean) => void }[] = [];
  const offer = (_: string, { actions }: { actions: unknown }) =>
    new Promise((answer) => drafts.push({ actions, answer }));
  const link = onlineLink({ game: mexicanTrain as Game, levels: trainManifest.levels }, {
    room: signal({ config }),
    told,
    connection: { offer },
    outbox: new Outbox({ code: 'CDFHJK', member: 'm0' }, ask as unknown as Ask),
  } as unknown as Parameters<typeof onlineLink>[1]);
  const plays = planTrain(deal.hands[seat]!, 12, 'tiles')
    .train.slice(0, 2)
    .map((tile) => ({ type: 'play', tile, train: seat }) as const);
  const store = (action: TrainAction) => {
    unwrap(ledger.extend([{ type: 'action', at: 0, seat, action }]));
    told.value = update();
  };
  const inHand = () => (link.snapshot.value.view as TrainView).hand.length;
  const request = (index: number) => vi.waitUntil(() => sent[index], 60_000);
  return { link, plays, sent, drafts, store, inHand, request };
}

it('shows moves at once, and does not flicker as the server confirms them', async () => {
  const { link, plays, store, inHand, request } = opening();
  const replies = plays.map(link.act);
  const shown = new Set<number>();
  link.snapshot.subscribe(() => shown.add(inHand()));
  for (const index of [0, 1]) {
    const { action, answer } = await request(index);
    expect(action).toEqual(plays[index]);
    store(action);
    answer(ok(null));
  }
  await Promise.all(replies);
  expect([...shown]).toEqual([13]);
});

it('rolls back a refused move, and never sends those that stood on it', async () => {
  const { link, plays, sent, inHand, request } = opening();
  const replies = plays.map(link.act);
  expect(inHand()).toBe(13);
  (await request(0)).answer(STALE);
  expect(await Promise.all(replies)).toEqual([STALE, STALE]);
  expect(inHand()).toBe(15);
  expect(sent).toHaveLength(1);
});

it('stores every move of a turn at once, each until it is answered', async () => {
  const { link, plays, request } = opening();
  const replies = plays.map(link.act);
  expect(storedAt('CDFHJK')).toMatchObject(plays.map((action) => ({ action })));
  for (const [index, reply] of replies.entries()) {
    (await request(index)).answer(ok(null));
    await reply;
    expect(storedAt('CDFHJK')).toHaveLength(1 - index);
  }
});

it("resends unchanged what an earlier page left of this person's, and reports each refusal", async () => {
  const ask = vi.fn(async (name: string) => (name === 'act' ? STALE : ok(null)));
  const outbox = new Outbox({ code: 'K7MXP4', member: 'm0' }, ask as unknown as Ask);
  const refused: string[] = [];
  outbox.resume(({ id }) => refused.push(id));
  await outbox.settled();
  expect(ask.mock.calls).toEqual([
    ['act', { id: 'one', position: 7, action: leftOver.data[0]!.action }],
    ['chat', { id: 'four', text: 'Back soon' }],
  ]);
  expect(refused).toEqual(['one', 'two']);
  expect(storedAt('K7MXP4')).toMatchObject([{ member: 'm1' }]);
});

it('sends only the latest draft, again if it is lost, and gives way to a move', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { link, plays, sent, drafts } = opening();
  const answerDraft = (isAnswered: boolean) => {
    drafts.at(-1)!.answer(isAnswered);
    return vi.runAllTimersAsync();
  };
  for (const laid of [[plays[0]], [], plays]) link.draft!(laid);
  await answerDraft(true);
  await answerDraft(false);
  void link.act(plays[0]);
  await vi.runAllTimersAsync();
  expect(sent).toHaveLength(1);
  await answerDraft(false);
  expect(drafts.map(({ actions }) => actions)).toEqual([[plays[0]], plays, plays]);
});

it('takes a second tap on "Next round" as done', async () => {
  const { link, request } = opening();
  const replies = [link.ready(), link.ready()];
  (await request(0)).answer(ok({ position: 2 }));
  (await request(1)).answer({ ok: false, refusal: { code: 'already-ready', message: '' } });
  expect(await Promise.all(replies)).toMatchObject([{ ok: true }, { ok: true }]);
});
