import { signal } from '@preact/signals';
import { expect, it, vi } from 'vitest';
import type { Game } from '../../../core/game.ts';
import { seededRandom } from '../../../core/random.ts';
import { ok, unwrap } from '../../../core/result.ts';
import type { RoomView } from '../../../protocol/replies.ts';
import { Ledger } from '../../../table/ledger.ts';
import { mexicanTrain } from '../../../train/game.ts';
import { trainManifest } from '../../../train/manifest.ts';
import { planTrain } from '../../../train/planner/plan.ts';
import type { TrainAction, TrainView } from '../../../train/types.ts';
import { onlineLink } from './online-link.ts';
import type { Send } from './session.ts';

/** The starter's link, an opening of two tiles, and a server that answers when it is told to. */
function opening() {
  const config = { set: 12, seats: 2, rules: {}, aids: true } as const;
  const deal = mexicanTrain.deal(unwrap(mexicanTrain.start(config)), seededRandom('link'));
  const ledger = unwrap(Ledger.replay(mexicanTrain, config, [{ type: 'deal', at: 0, deal }]));
  const seat = deal.starter;
  const update = () => ({ ...ledger.snapshot(seat), seat, since: 0 });
  const told = signal(update());
  const sent: { action: TrainAction; answer: (reply: unknown) => void }[] = [];
  const send = (_: string, { action }: { action: TrainAction }) =>
    new Promise((answer) => sent.push({ action, answer }));
  const link = onlineLink(
    { game: mexicanTrain as Game, levels: trainManifest.levels },
    {
      code: 'CDFHJK',
      room: signal({ config } as unknown as RoomView),
      told,
      send: send as unknown as Send,
      now: () => 0,
      again: () => {},
    },
  );
  const plays = planTrain(deal.hands[seat]!, 12, 'tiles')
    .train.slice(0, 2)
    .map((tile) => ({ type: 'play', tile, train: seat }) as const);
  const store = (action: TrainAction) => {
    unwrap(ledger.extend([{ type: 'action', at: 0, seat, action }]));
    told.value = update();
  };
  const inHand = () => (link.snapshot.value.view as TrainView).hand.length;
  const request = (index: number) => vi.waitUntil(() => sent[index], 60_000);
  return { link, plays, sent, store, inHand, request };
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
  const refusal = { ok: false, refusal: { code: 'stale', message: 'The game has moved on.' } };
  (await request(0)).answer(refusal);
  expect(await Promise.all(replies)).toEqual([refusal, refusal]);
  expect(inHand()).toBe(15);
  expect(sent).toHaveLength(1);
});
