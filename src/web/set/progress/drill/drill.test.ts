import { describe, expect, test } from 'vitest';
import { at, range } from '../../../../core/list.ts';
import { seededRandom } from '../../../../core/random.ts';
import { DECK, thirdCard } from '../../../../set/card.ts';
import { whyNotASet } from '../../../../set/explain.ts';
import { kindOf } from '../../../../set/sets.ts';
import { KINDS, kindCode } from '../kinds.ts';
import { sightByKind } from '../sight.ts';
import { LESSONS } from './lessons.ts';
import { kindToPractise, type Question, questionOf } from './questions.ts';
import { checksOf } from './reasoning.ts';
import { answered, askerFor, newRound, typicalMs } from './round.ts';

const random = seededRandom('drill');

function expectFair({ pair, options }: Question) {
  expect(options).toContain(thirdCard(...pair));
  expect(new Set([...pair, ...options]).size).toBe(options.length + 2);
}

test('each lesson has one answer, and they grow no easier', () => {
  for (const lesson of LESSONS) expectFair(lesson);
  expect(LESSONS.map(({ pair }) => kindOf(pair).length)).toEqual([1, 1, 1, 1, 2, 3, 4]);
});

describe('a question', () => {
  test('is of the kind asked for, with one answer, in any place', () => {
    const places = new Set<number>();
    for (const kind of range(10).flatMap(() => KINDS)) {
      const question = questionOf(kind, 6, random);
      expectFair(question);
      expect(kindOf(question.pair)).toEqual(kind);
      places.add(question.options.indexOf(thirdCard(...question.pair)));
    }
    expect([...places].sort()).toEqual(range(6));
  });

  function shareOfHardest(choices: string[], missed: Question[]): number {
    const sights = sightByKind(choices);
    const drawn = range(3000).map(() => kindCode(kindToPractise(sights, missed, random)));
    return drawn.filter((code) => code === 'f').length / drawn.length;
  }

  test('leans on the kinds overlooked in games, and on those just missed', () => {
    expect(shareOfHardest([], [])).toBeCloseTo(1 / 15, 1.5);
    expect(shareOfHardest(Array(8).fill('1f'), [])).toBeCloseTo(4 / (4 + 13 + 4 / 9), 1.5);
    expect(shareOfHardest([], [{ pair: [0, 80], options: [] }])).toBeCloseTo(3 / 17, 1.5);
  });
});

describe('the explanation', () => {
  test('says what each attribute needs', () => {
    // One red empty oval and two red solid ovals, then three blue solid ovals.
    expect(checksOf([0, 28], 58)).toEqual([
      { name: 'Number', holds: true, text: 'all different (one, two, three).' },
      { name: 'Shape', holds: true, text: 'all ovals.' },
      { name: 'Colour', holds: false, text: 'both red, so it needs red, not blue.' },
      { name: 'Fill', holds: false, text: 'empty and solid, so it needs hatched, not solid.' },
    ]);
  });

  test('faults the same attributes as the rules do', () => {
    for (const card of DECK.filter((each) => each !== 5 && each !== 61)) {
      const faults = checksOf([5, 61], card).filter(({ holds }) => !holds);
      const reasons = whyNotASet([5, 61, card]).map(({ text }) => text.split(':')[0]);
      expect(faults.map(({ name }) => name)).toEqual(reasons);
    }
  });
});

test('a round counts first tries, runs and misses', () => {
  const ask = askerFor(sightByKind([]), random);
  let round = newRound(ask);
  const answer = (ms: number) => answered(round, thirdCard(...round.question.pair), ms, ask);
  round = answer(1000);
  const { question } = round;
  const wrong = question.options.filter((card) => card !== thirdCard(...question.pair));
  for (const place of [0, 1]) round = answered(round, at(wrong, place), 500, ask);
  expect(round).toMatchObject({ question, tried: wrong.slice(0, 2), missed: [question], run: 0 });
  for (const ms of [90_000, 2000, 3000]) round = answer(ms);
  expect(round.answers.map(({ firstTry }) => firstTry)).toEqual([true, false, true, true]);
  expect(typicalMs(round)).toBe(2500);
  expect(newRound(ask, round)).toMatchObject({ answers: [], missed: [question], run: 2 });
});
