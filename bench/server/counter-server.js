// The built `parlour` command, with boardgame.io's counter standing in for Mexican Train's rules.
import * as v from 'valibot';

const built = (path) => import(new URL(`../../dist/${path}`, import.meta.url).href);
const { ok, refuse } = await built('core/result.js');
const { GAMES } = await built('protocol/games.js');
const SEATS = 4;

GAMES['mexican-train'].game = {
  id: 'counter',
  seats: { min: SEATS, max: SEATS },
  schemas: {
    config: v.object({ seats: v.number() }),
    action: v.object({ type: v.literal('add') }),
    deal: v.null(),
  },
  start: () => ok({ count: 0 }),
  apply: ({ count }, { seat }) =>
    seat === count % SEATS
      ? ok({ state: { count: count + 1 }, events: [{ type: 'added', seat }] })
      : refuse('not-your-turn', { key: '', text: 'It is not your turn.' }),
  status: ({ count }) => ({ phase: 'playing', active: [count % SEATS] }),
  view: (state) => state,
  seen: (event) => event,
};

await built('cli/main.js');
