import { range } from '../src/core/list.ts';
import { playOut } from '../src/core/play-out.ts';
import { type Random, secureRandom, seededRandom, shuffled } from '../src/core/random.ts';
import { unwrap } from '../src/core/result.ts';
import { type BoardOptions, CARD_COUNTS, METHODS } from '../src/set/board.ts';
import { classicBots } from '../src/set/bots.ts';
import { DECK } from '../src/set/card.ts';
import { setClassic } from '../src/set/classic/game.ts';
import { generateBoard } from '../src/set/generate/generate.ts';
import { possibleDifficulties, possibleSetCounts } from '../src/set/generate/recipe.ts';
import { findSets } from '../src/set/sets.ts';
import { type Finding, rate, timed } from './measure.ts';

const DEALS_OF_EACH = 10;
const DEAL_LIMIT_MS = 1000;

function perSecond(count: number): string {
  return `${Math.round(count).toLocaleString('en')} a second`;
}

/** The baseline: shuffle the whole deck until its top twelve hold six sets. */
function plainDeal(random: Random): void {
  while (findSets(shuffled(DECK, random).slice(0, 12)).length !== 6);
}

function everyRecipe(): BoardOptions[] {
  return range(CARD_COUNTS.max + 1).flatMap((cards) =>
    possibleSetCounts(cards).flatMap((sets) =>
      [undefined, ...possibleDifficulties(cards, sets)].map((difficulty) => ({
        cards,
        sets,
        difficulty,
      })),
    ),
  );
}

function slowestDeal(random: Random): Finding {
  const recipes = everyRecipe();
  const { options, ms } = recipes
    .flatMap((each) => range(DEALS_OF_EACH).map(() => each))
    .map((each) => ({ options: each, ms: timed(() => unwrap(generateBoard(each, random))) }))
    .reduce((slowest, other) => (other.ms > slowest.ms ? other : slowest));
  return {
    name: `slowest of ${DEALS_OF_EACH} deals at each of ${recipes.length} sizes and difficulties`,
    value: `${ms.toFixed(0)} ms, for ${JSON.stringify(options)}`,
    goal: `under ${DEAL_LIMIT_MS} ms`,
    met: ms < DEAL_LIMIT_MS,
  };
}

export default function setBenchmark(): Finding[] {
  const random = secureRandom();
  const baseline = rate(() => plainDeal(random));
  const dealing = METHODS.map((method) => {
    const boards = rate(() => generateBoard({ method }, random));
    const ratio = `${(boards / baseline).toFixed(1)} times reshuffling until it fits`;
    return { name: `boards dealt, ${method}`, value: `${perSecond(boards)}, ${ratio}` };
  });
  const bots = Object.values(classicBots);
  const config = { seats: bots.length, variant: 'standard' } as const;
  const randoms = { deals: seededRandom('deals'), bots: random };
  return [
    ...dealing,
    {
      name: 'boards dealt, 14 sets in 12 cards',
      value: perSecond(rate(() => generateBoard({ sets: 14 }, random))),
    },
    slowestDeal(random),
    {
      name: 'classic games between three bots',
      value: perSecond(rate(() => playOut(setClassic, config, bots, randoms))),
    },
  ];
}
