import { expect, test } from 'vitest';
import { claim, dealt } from '../../../../test/support/set-play.ts';
import { DECK } from '../../../set/card.ts';
import { setClassic } from '../../../set/classic/game.ts';
import { setPuzzle } from '../../../set/puzzle/game.ts';
import { outcomeOf } from './outcome.ts';

const names = ['Ann', 'Bo'];
const TIE = 'A tie goes to whoever reached the score first.';
const SETS = [claim(0, 1, 2), claim(0, 40, 80)];

test.each([
  [1, 1, 1, `${TIE} 1 of 2 found. No mistakes.`],
  [1, 1, null, `The race is over. ${TIE}`],
  [2, 2, 1, 'The first to finish wins. Solved in 0:00. No mistakes.'],
  [2, 1, 1, '1 of 2 found. No mistakes.'],
])('a race won %i to %i tells seat %j: %s', (ann, bo, you, summary) => {
  const race = dealt(setPuzzle, { seats: 2 }, { cards: [80, 1, 0, 2, 40] });
  for (const set of SETS.slice(0, ann)) race.act(0, set);
  for (const set of SETS.slice(0, bo)) race.act(1, set);
  race.wrapUp();
  expect(outcomeOf(race.view(you), { names, you })).toEqual({ title: 'Ann wins.', summary });
});

test('a classic game gives the reason for a tie, unless nobody scored', () => {
  const ended = (...claims: ReturnType<typeof claim>[]) => {
    const game = dealt(setClassic, { seats: 2, variant: 'standard' }, { deck: DECK });
    for (const [seat, set] of claims.entries()) game.act(seat, set);
    game.wrapUp();
    return outcomeOf(game.view(null), { names, you: null });
  };
  expect([ended(claim(0, 1, 2), claim(3, 4, 5)), ended()]).toEqual([
    { title: 'Ann wins.', summary: `The game was ended early. ${TIE}` },
    { title: 'Nobody found a set.', summary: 'The game was ended early.' },
  ]);
});
