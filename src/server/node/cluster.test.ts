import { setImmediate as turn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Cluster, type Gossip } from './cluster.ts';

test('presence survives lost and overtaken messages, and lapses with its node', async () => {
  const sent: Gossip[] = [];
  const [here, there] = [new Cluster((gossip) => sent.push(gossip)), new Cluster(() => {})];
  for (const members of [['ann'], ['ann', 'bo']]) {
    here.announcePresence('T', members);
    here.announceLength('T', members.length);
    await turn();
  }
  expect(sent).toHaveLength(2);
  for (const gossip of sent.toReversed()) there.hear(gossip, 0);
  expect(there.elsewhere('T')).toEqual(['ann', 'bo']);

  there.tend(8000);
  expect(there.elsewhere('T')).toEqual([]);
  here.tend(8000);
  await turn();
  there.hear(sent.at(-1) as Gossip, 8000);
  expect(there.elsewhere('T')).toEqual(['ann', 'bo']);
});
