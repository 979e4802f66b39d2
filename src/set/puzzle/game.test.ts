import { describe, expect, it } from 'vitest';
import { claim, dealt } from '../../../test/support/set-play.ts';
import { range } from '../../core/list.ts';
import { seededRandom } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { standardBoard } from '../generate/chance.ts';
import { generateBoard } from '../generate/generate.ts';
import { setPuzzle } from './game.ts';
import type { PuzzleEvent } from './types.ts';

/** Its sets are 0 1 2 and 0 40 80. */
const board = [80, 1, 0, 2, 40];
const table = (seats = 1) => dealt(setPuzzle, { seats, board }, { cards: board });
const HINT = { type: 'hint' } as const;
const GIVE_UP = { type: 'give-up' } as const;

describe('alone', () => {
  it('keeps found cards on the board, and knows a set again in any order', () => {
    const game = table();
    expect(game.act(0, claim(2, 0, 1))).toMatchObject([{ type: 'found', slot: 0, left: 1 }]);
    expect(game.act(0, claim(1, 2, 0))).toMatchObject([{ type: 'repeated', slot: 0 }]);
    expect(game.view()).toMatchObject({ cards: board, solvers: [{ score: 1, mistakes: 0 }] });
  });

  it('ends with the last set, giving the time and the mistakes', () => {
    const game = table();
    expect(game.act(0, claim(0, 1, 40))).toMatchObject([{ type: 'wrong' }]);
    game.act(0, claim(0, 1, 2));
    game.wait(5000);
    expect(game.act(0, claim(0, 40, 80))).toMatchObject([
      { type: 'found' },
      { type: 'solved', elapsed: 5000, mistakes: 1, hints: 0 },
      { type: 'ended' },
    ]);
    expect(game.status()).toEqual({ phase: 'over', winners: [0] });
    expect(game.act(0, HINT)).toBe('game-over');
  });

  it('refuses, and does not count, what is no claim', () => {
    const game = table();
    const answers = [claim(0, 1), claim(0, 0, 0), claim(0, 4, 8)].map((it) => game.act(0, it));
    expect(answers).toEqual(['claim-size', 'claim-size', 'not-on-board']);
    expect(game.view().solvers[0]!.mistakes).toBe(0);
  });

  it('counts every mistake, even the same one again', () => {
    const game = table();
    for (const _ of range(3)) game.act(0, claim(0, 1, 40));
    expect(game.view().solvers[0]!.mistakes).toBe(3);
  });

  it('refuses a second deal, and a seat that is not there', () => {
    const game = table();
    expect([game.dealAgain(), game.act(1, claim(0, 1, 2))]).toEqual(['dealt', 'finished']);
  });

  it('drops its hint however it ends', () => {
    const [givenUp, stopped] = [table(), table()];
    for (const game of [givenUp, stopped]) game.act(0, HINT);
    givenUp.act(0, GIVE_UP);
    stopped.wrapUp();
    expect([givenUp.view().hint, stopped.view().hint]).toEqual([null, null]);
  });

  it('hints in three steps, which last until that set is found', () => {
    const game = dealt(setPuzzle, { seats: 1 }, { cards: [...board, 4, 8] });
    const steps = [1, 2, 3].map(() => game.act(0, HINT) && game.view().hint);
    expect(steps).toMatchObject([{ kind: ['fill'], cards: [] }, { cards: [0] }, { cards: [0, 1] }]);
    expect(game.act(0, HINT)).toBe('no-more-hints');
    game.act(0, claim(0, 40, 80));
    expect(game.view().hint?.step).toBe(3);
    game.act(0, claim(0, 1, 2));
    expect(game.view()).toMatchObject({ hint: null, solvers: [{ hints: 3 }] });
  });

  it('shows the rest on giving up, which is no win', () => {
    const game = table();
    game.act(0, claim(0, 1, 2));
    expect(game.view().missed).toBeNull();
    game.act(0, GIVE_UP);
    expect(game.view().missed).toEqual([[0, 40, 80]]);
    expect(game.status()).toEqual({ phase: 'over', winners: [] });
  });
});

describe('a race', () => {
  it('lets each find the same sets, and ranks by sets, then by who got there first', () => {
    const game = table(5);
    for (const seat of [2, 1, 0]) game.act(seat, claim(0, 1, 2));
    game.act(0, claim(0, 40, 80));
    game.act(1, GIVE_UP);
    expect(game.status()).toEqual({ phase: 'playing', active: [2, 3, 4] });
    expect([game.act(1, claim(0, 40, 80)), game.act(2, HINT)]).toEqual(['finished', 'no-hints']);
    game.wrapUp();
    const { ranking, solvers } = game.view(null);
    expect(ranking.map(({ seat, place }) => `${place}:${seat}`).join(' ')).toBe(
      '1:0 2:2 3:1 4:3 4:4',
    );
    expect(solvers.slice(0, 3).map(({ end }) => end?.outcome)).toEqual([
      'solved',
      'gave-up',
      'stopped',
    ]);
    expect(game.status()).toEqual({ phase: 'over', winners: [0] });
  });

  it('numbers the slots of each seat from its own first set', () => {
    const game = table(2);
    game.act(0, claim(0, 1, 2));
    expect(game.act(1, claim(0, 40, 80))).toMatchObject([{ type: 'found', slot: 0, left: 1 }]);
  });

  it('shows the answers to a seat that is done, and to watchers only at the end', () => {
    const game = table(2);
    const shown = () => [0, 1, null].map((seat) => game.view(seat).missed !== null);
    game.act(0, GIVE_UP);
    expect(shown()).toEqual([true, false, false]);
    game.act(1, GIVE_UP);
    expect(shown()).toEqual([true, true, true]);
  });

  it('that is cut short goes to the leader, or to nobody if no set was found', () => {
    const [led, barren] = [table(2), table(2)];
    led.act(1, claim(0, 1, 2));
    for (const game of [led, barren]) game.wrapUp();
    expect([led.status(), barren.status()]).toMatchObject([{ winners: [1] }, { winners: [] }]);
  });

  it('tells others how far a seat has got, and not one byte of which sets', () => {
    const received = (...claims: ReturnType<typeof claim>[]) => {
      const game = table(2);
      const events = claims.flatMap((it) => game.act(0, it) as readonly PuzzleEvent[]);
      expect(game.view(1).solvers[0]!.score).toBe(1);
      return [1, null].map((seat) => [
        game.view(seat),
        events.map((it) => setPuzzle.seen(it, seat)),
      ]);
    };
    expect(received(claim(0, 1, 2), claim(0, 1, 2), claim(0, 1, 40))).toEqual(
      received(claim(0, 40, 80), claim(0, 40, 80), claim(1, 2, 80)),
    );
  });
});

describe('setting up', () => {
  it('deals a fixed board as it is, and marks an unshuffled one as practice', () => {
    const fixed = unwrap(setPuzzle.start({ seats: 1, board }));
    expect(setPuzzle.deal(fixed, seededRandom('any')).cards).toEqual(board);
    const practice = unwrap(setPuzzle.start({ seats: 1, unshuffled: true }));
    expect([fixed, practice].map((state) => setPuzzle.view(state, 0).practice)).toEqual([
      false,
      true,
    ]);
  });

  it('has a standard deal of its own, which is the one that the generator gives', () => {
    for (const seed of ['one', 'two', 'three']) {
      expect(standardBoard(seededRandom(seed))).toEqual(
        unwrap(generateBoard({}, seededRandom(seed))),
      );
    }
  });

  it.each([
    [{ seats: 36 }, 'malformed'],
    [{ seats: 1, sets: 0 }, 'no-sets'],
    [{ seats: 1, cards: 9, sets: 7 }, 'set-count'],
    [{ seats: 1, board: [0, 1, 3] }, 'no-sets'],
    [{ seats: 1, board: [0, 1, 2, 2] }, 'bad-board'],
  ])('refuses %j', (config, code) => {
    expect(setPuzzle.start(config)).toMatchObject({ refusal: { code } });
  });
});
