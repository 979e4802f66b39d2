import { beforeAll, expect, test } from 'vitest';
import { range } from '../../src/core/list.ts';
import { LIMITS } from '../../src/protocol/constants.ts';
import type { Client } from '../support/client.ts';
import { startServer } from '../support/server.ts';
import { begin, dealt, joiner, lobby, playOn, summaries, visitor } from './harness.ts';

let url: string;
beforeAll(async () => {
  ({ url } = await startServer());
});

async function goesAway(person: Client, witness: Client): Promise<void> {
  person.close();
  await witness.until(() => !witness.room.members.find(({ id }) => id === person.id)?.connected);
}

/** Someone at the door who says that they are this person, and the id of their claim. */
async function claimant(person: Client, witness: Client): Promise<[Client, string]> {
  const atDoor = visitor(url);
  const known = witness.room.claims.map(({ id }) => id);
  await atDoor.must('claim', { code: person.code, member: person.id });
  const fresh = () => witness.room.claims.find(({ id }) => !known.includes(id));
  await witness.until(fresh);
  return [atDoor, fresh()!.id];
}

test('a new link replaces only a lost one, and everyone is told', async () => {
  const [ann, bo, cy] = await dealt([url, url, url]);
  const found = visitor(url);
  expect(await ann.refusal('reissue', { member: bo.id, token: cy.token })).toBe('token-taken');
  expect(await ann.refusal('reissue', { member: bo.id, token: found.token })).toBe('connected');
  await goesAway(bo, ann);
  await ann.must('reissue', { member: bo.id, token: found.token });
  await found.must('open', { code: ann.code });
  expect(found.game.view.hand).toEqual(bo.game.view.hand);
  await cy.until(() => cy.notes.at(-1)?.type === 'reissued');
  expect(cy.notes.at(-1)?.text).toBe('Ann made a new link for Bo.');
  expect(await visitor(url, bo).refusal('open', { code: ann.code })).toBe('replaced');
  expect(await summaries(url, [bo, found])).toMatchObject([null, { seat: 1 }]);
});

test('any player can let in someone who has lost their seat, and everyone is told', async () => {
  const [ann, bo, cy] = await dealt([url, url, url]);
  const { code } = ann;
  const watcher = await joiner(url, code, 'Di');
  await ann.must('lock', { locked: true });
  await goesAway(bo, cy);
  const [found, claim] = await claimant(bo, cy);
  expect(await found.refusal('open', { code })).toBe('waiting');
  expect(await watcher.refusal('answer-claim', { claim, admit: true })).toBe('not-seated');
  await cy.must('answer-claim', { claim, admit: true });
  expect(await ann.refusal('answer-claim', { claim, admit: false })).toBe('no-claim');
  await found.must('open', { code });
  expect(found.game.view.hand).toEqual(bo.game.view.hand);
  expect(found.room).toMatchObject({ claims: [], you: { seat: 1, devices: 2 } });
  expect(ann.notes.at(-1)?.text).toBe('Cy let Bo in on a new device.');
});

test('while someone is connected, only they can let another device into their seat', async () => {
  const [ann, bo] = await dealt([url, url]);
  const [snoop, first] = await claimant(bo, ann);
  expect(await ann.refusal('answer-claim', { claim: first, admit: true })).toBe('connected');
  await bo.must('answer-claim', { claim: first, admit: false });
  expect(await snoop.refusal('open', { code: ann.code })).toBe('turned-away');
  await snoop.must('claim', { code: ann.code, member: bo.id });
  await bo.must('chat', { text: 'That was not me' });
  expect(bo.room.claims).toEqual([]);

  const [phone, second] = await claimant(bo, bo);
  await bo.must('answer-claim', { claim: second, admit: true });
  await phone.must('open', { code: ann.code });
  expect(await snoop.refusal('open', { code: ann.code })).toBe('not-member');
});

test('letting in one claim never lets in a later one', async () => {
  const [ann, bo] = await dealt([url, url]);
  await goesAway(bo, ann);
  const [, claim] = await claimant(bo, ann);
  await claimant(bo, ann);
  expect(await ann.refusal('answer-claim', { claim, admit: true })).toBe('no-claim');
});

test('a claim can be withdrawn, by the one who made it alone', async () => {
  const [ann, bo] = await dealt([url, url]);
  const [mistaken, claim] = await claimant(bo, bo);
  await visitor(url).must('claim', { code: ann.code, member: null });
  expect(await mistaken.refusal('open', { code: ann.code })).toBe('waiting');
  await mistaken.must('claim', { code: ann.code, member: null });
  expect(await bo.refusal('answer-claim', { claim, admit: true })).toBe('no-claim');
});

test('a device can learn whose place it holds without coming to the table', async () => {
  const [ann, bo, cy] = await lobby([url, url, url]);
  const standingOf = async (person?: Client) => {
    const { holder, refusal } = await visitor(url, person).must('peek', { code: ann.code });
    return [holder, refusal?.code];
  };
  expect(await standingOf(bo)).toEqual(['Bo', undefined]);
  await bo.must('leave');
  await ann.must('remove', { member: cy.id });
  expect(await standingOf(bo)).toEqual(['Bo', 'left']);
  expect(await standingOf(cy)).toEqual([undefined, 'removed']);
  expect(await standingOf()).toEqual([undefined, 'not-member']);
});

test('a private link counts as a device only once it is opened', async () => {
  const [ann, bo] = await dealt([url, url]);
  const { code } = ann;
  const links = range(LIMITS.devices + 1).map(() => visitor(url));
  for (const { token } of links) await bo.must('add-device', { token });
  expect(bo.room.you.devices).toBe(1);
  expect(await bo.refusal('sign-out', { devices: 'this' })).toBe('last-device');

  const [dropped, phone, unused] = links.slice(-4) as [Client, Client, Client];
  expect(await dropped.refusal('open', { code })).toBe('not-member');
  await phone.must('open', { code });
  expect(phone.room.you).toMatchObject({ seat: 1, devices: 2 });
  await phone.must('sign-out', { devices: 'others' });
  expect(await unused.refusal('open', { code })).toBe('not-member');
});

test('one device can be signed out, and the others play on', async () => {
  const [ann, tablet] = await dealt([url, url]);
  const { code } = ann;
  const [phone, laptop] = [visitor(url), visitor(url)];
  expect(await tablet.refusal('sign-out', { devices: 'this' })).toBe('last-device');
  expect(await tablet.refusal('add-device', { token: ann.token })).toBe('token-taken');
  for (const device of [phone, laptop]) {
    await tablet.must('add-device', { token: device.token });
    await device.must('open', { code });
  }
  await tablet.must('sign-out', { devices: 'this' });
  expect(tablet.dismissed?.code).toBe('signed-out');
  expect(await tablet.refusal('join', { code, name: 'Bo' })).toBe('signed-out');
  expect(await summaries(url, [tablet, phone, laptop])).toMatchObject([
    null,
    { seat: 1 },
    { seat: 1 },
  ]);

  await phone.must('sign-out', { devices: 'others' });
  await laptop.until(() => laptop.dismissed);
  expect([phone.dismissed, phone.room.you]).toEqual([
    null,
    { member: tablet.id, seat: 1, devices: 1 },
  ]);
});

test("another name on a device that left is a newcomer's, and gets no hand", async () => {
  const [ann, tablet] = await dealt([url, url], { paceMs: 10_000 });
  const { code } = ann;
  const phone = visitor(url);
  await tablet.must('add-device', { token: phone.token });
  await tablet.must('leave');
  await tablet.must('join', { code, name: 'Grandpa' });
  expect(tablet.game).toMatchObject({ seat: null, view: { hand: [] } });
  expect(tablet.room.seats[1]).toMatchObject({ name: 'Bo', bot: 'medium' });
  await phone.must('join', { code, name: 'Bo' });
  expect(phone.room).toMatchObject({ you: { seat: 1, devices: 1 }, seats: [{}, { bot: null }] });
});

test('a device that is signed out at a finished table is out of its rematches too', async () => {
  const [ann, tablet] = await dealt([url, url]);
  const [phone, player] = [visitor(url), visitor(url, tablet)];
  await tablet.must('add-device', { token: phone.token });
  await phone.must('open', { code: ann.code });
  await player.must('open', { code: ann.code });
  const codes: string[] = [];
  while (codes.length < 2) {
    await playOn([ann, player]);
    const { code } = await ann.must('rematch');
    codes.push(code);
    for (const each of [ann, player]) await each.must('open', { code });
    await begin([ann, player]);
  }

  await phone.must('sign-out', { devices: 'others' });
  for (const code of codes) {
    expect(await visitor(url, tablet).refusal('open', { code })).toBe('signed-out');
    expect(await phone.refusal('open', { code })).toBeNull();
  }
});

test('leaving a finished table gives up the seat at its rematch, unless one is there', async () => {
  const party = await dealt([url, url, url]);
  const [ann, bo, cy] = party;
  await playOn(party);
  const { code } = await ann.must('rematch');
  await visitor(url, bo).must('open', { code });
  for (const each of [bo, cy]) await each.must('leave');
  await ann.must('open', { code });
  expect(ann.room.seats.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
});
