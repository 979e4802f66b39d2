import type { Game, GameTypes, Input } from '../../src/core/game.ts';
import { unwrap } from '../../src/core/result.ts';

/** A game that has just been dealt at time 1,000, for a test to play a move at a time. */
export function dealt<T extends GameTypes>(game: Game<T>, config: T['config'], deal: T['deal']) {
  let state = unwrap(game.start(config));
  let now = 1000;
  const send = (input: Input<T>) => {
    const step = game.apply(state, input);
    if (!step.ok) return step.refusal.code;
    state = step.value.state;
    return step.value.events;
  };
  const opening = send({ type: 'deal', at: now, deal });
  return {
    opening,
    wait: (ms: number) => {
      now += ms;
    },
    dealAgain: () => send({ type: 'deal', at: now, deal }),
    /** The events, or the code of the refusal. */
    act: (seat: number, action: T['action']) => send({ type: 'action', at: now, seat, action }),
    wrapUp: () => send({ type: 'wrap-up', at: now }),
    view: (seat: number | null = 0) => game.view(state, seat),
    status: () => game.status(state),
  };
}

export function claim(...cards: readonly number[]) {
  return { type: 'claim', cards } as const;
}
