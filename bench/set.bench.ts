import { range } from '../src/core/list.ts';
import { playOut } from '../src/core/play-out.ts';
import { type Random, secureRandom, seededRandom } from '../src/core/random.ts';
import { unwrap } from '../src/core/result.ts';
import {
  type BoardOptions,
  CARD_COUNTS,
  METHODS,
  type Method,
  STANDARD,
} from '../src/set/board.ts';
import { classicBots } from '../src/set/bots.ts';
import { type Card, DECK } from '../src/set/card.ts';
import { setClassic } from '../src/set/classic/game.ts';
import { generateBoard } from '../src/set/generate/generate.ts';
import { possibleDifficulties, possibleSetCounts } from '../src/set/generate/recipe.ts';
import { findSets } from '../src/set/sets.ts';
import { type Finding, rate, spread, timed } from './measure.ts';

const DEALS_OF_EACH = 10;
const DEAL_LIMIT_MS = 1000;

const RUNS = 7;
const RUN_MS = 300;

function perSecond(work: () => unknown): string {
  const rates = range(RUNS).map(() => rate(work, RUN_MS));
  return `${spread(rates)} a second`;
}

/** The baseline: shuffle twelve cards to the top of the deck, until they hold six sets. */
function plainDealer(random: Random): () => Card[] {
  const deck = [...DECK];
  return () => {
    for (;;) {
      for (let place = 0; place < STANDARD.cards; place++) {
        const other = place + random.below(deck.length - place);
        const card = deck[other] as Card;
        deck[other] = deck[place] as Card;
        deck[place] = card;
      }
      const cards = deck.slice(0, STANDARD.cards);
      if (findSets(cards).length === STANDARD.sets) return cards;
    }
  };
}

/** Each run is set against a baseline taken just before it, so that both meet the same load. */
function dealing(method: Method, random: Random): Finding {
  const plainDeal = plainDealer(random);
  const runs = range(RUNS).map(() => ({
    baseline: rate(plainDeal, RUN_MS),
    boards: rate(() => generateBoard({ method }, random), RUN_MS),
  }));
  const speed = spread(
    runs.map(({ boards }) => boards),
    0,
  );
  const ratio = spread(
    runs.map(({ boards, baseline }) => boards / baseline),
    1,
  );
  return {
    name: `boards dealt, ${method}`,
    value: `${speed} a second, ${ratio} times drawing 12 cards until they fit`,
  };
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

  const bots = Object.values(classicBots);
  const config = { seats: bots.length, variant: 'standard' } as const;
  const randoms = { deals: seededRandom('deals'), bots: random };
  return [
    ...METHODS.map((method) => dealing(method, random)),
    {
      name: 'boards dealt, 14 sets in 12 cards',
      value: perSecond(() => generateBoard({ sets: 14 }, random)),
    },
    slowestDeal(random),
    {
      name: 'classic games between three bots',
      value: perSecond(() => playOut(setClassic, config, bots, randoms)),
    },
  ];
}
