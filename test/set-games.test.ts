import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Game, GameTypes, Input } from '../src/core/game.ts';
import { range, sum } from '../src/core/list.ts';
import { BOT_LEVELS } from '../src/core/manifest.ts';
import { playOut } from '../src/core/play-out.ts';
import { pick, seededRandom, shuffled } from '../src/core/random.ts';
import { unwrap } from '../src/core/result.ts';
import { parse } from '../src/core/schema.ts';
import { classicBots, puzzleBots } from '../src/set/bots.ts';
import { DECK } from '../src/set/card.ts';
import { availableSets } from '../src/set/classic/claims.ts';
import { setClassic } from '../src/set/classic/game.ts';
import { refill } from '../src/set/classic/layout.ts';
import { classicSentence } from '../src/set/classic/sentences.ts';
import type { ClassicConfig, ClassicEvent } from '../src/set/classic/types.ts';
import { VARIANT_NAMES, VARIANTS } from '../src/set/classic/variants.ts';
import { setPuzzle } from '../src/set/puzzle/game.ts';
import { puzzleSentence } from '../src/set/puzzle/sentences.ts';
import type { PuzzleEvent } from '../src/set/puzzle/types.ts';
import { findSets, rising } from '../src/set/sets.ts';
import { clockTime } from '../src/set/wording.ts';
import { claim, dealt } from './support/set-play.ts';

const randomFrom = (seed: string) => ({ deals: seededRandom(seed), bots: seededRandom(seed) });

function classicGame(
  levels: readonly string[],
  config: Omit<ClassicConfig, 'seats'>,
  seed: string,
) {
  const bots = levels.map((level) => classicBots[level]!);
  return playOut(setClassic, { ...config, seats: bots.length }, bots, randomFrom(seed));
}

function replayed<T extends GameTypes>(
  game: Game<T>,
  config: T['config'],
  log: readonly Input<T>[],
) {
  return (JSON.parse(JSON.stringify(log)) as Input<T>[]).reduce(
    (state, input) => {
      if (input.type === 'action') unwrap(parse(game.schemas.action, input.action, 'The move'));
      if (input.type === 'deal') unwrap(parse(game.schemas.deal, input.deal, 'The deal'));
      return unwrap(game.apply(state, input)).state;
    },
    unwrap(game.start(config)),
  );
}

describe('whole games', () => {
  it.each(VARIANT_NAMES)('%s keeps every card, ends, and replays', (variant) => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const { state, inputs, events } = classicGame(['easy', 'hard'], { variant }, seed);
        const taken = new Set(state.takes.flatMap(({ cards }) => cards));
        expect(rising([...taken, ...state.layout.cards])).toEqual(VARIANTS[variant].deck);
        expect(availableSets(VARIANTS[variant], state.layout)).toEqual([]);
        expect(replayed(setClassic, state.config, inputs)).toEqual(state);
        for (const event of events) {
          if (!('layout' in event) || event.deckCount === 0) continue;
          expect(event.layout.cards.length).toBeGreaterThanOrEqual(12);
        }
      }),
      { numRuns: 15 },
    );
  });

  it('accept every action that they call legal, for 1 to 35 seats', () => {
    const play = <T extends GameTypes>(game: Game<T>, config: T['config'], seed: string) => {
      const random = seededRandom(seed);
      const table = dealt(game, config, game.deal(unwrap(game.start(config)), random));
      for (let move = 0; move < 40; move++) {
        const status = table.status();
        if (status.phase !== 'playing') break;
        const seat = pick(status.active, random);
        table.wait(3000);
        expect(table.act(seat, pick(game.legal(table.view(seat)), random))).toBeTypeOf('object');
      }
      table.wrapUp();
      expect([table.status().phase, game.legal(table.view(0))]).toEqual(['over', []]);
    };
    const anySeats = fc.constantFrom(1, 2, 35);
    fc.assert(
      fc.property(
        anySeats,
        fc.constantFrom(...VARIANT_NAMES),
        fc.string(),
        (seats, variant, seed) => {
          play(setClassic, { seats, variant }, seed);
          play(setPuzzle, { seats, cards: 6, sets: 3 }, seed);
        },
      ),
      { numRuns: 15 },
    );
  });

  it("match Warne's figures: 1.22% clear the table and 31.4% never need fifteen cards", () => {
    const random = seededRandom('Warne');
    const games = range(4000).map(() => {
      let table = refill(VARIANTS.standard, [], [], shuffled(DECK, random));
      let extra = table.extra;
      for (let sets = findSets(table.layout.cards); sets.length > 0; ) {
        table = refill(VARIANTS.standard, table.layout.cards, pick(sets, random), table.deck);
        extra += table.extra;
        sets = findSets(table.layout.cards);
      }
      return { left: table.layout.cards.length, extra };
    });
    const expectShare = (matching: unknown[], share: number) => {
      const deviation = Math.sqrt(games.length * share * (1 - share));
      expect(Math.abs(matching.length - share * games.length)).toBeLessThan(3 * deviation);
    };
    expectShare(
      games.filter(({ left }) => left === 0),
      0.0122,
    );
    expectShare(
      games.filter(({ extra }) => extra === 0),
      0.314,
    );
    expect(games.filter(({ left }) => left === 3)).toEqual([]);
  });
});

describe('bots', () => {
  it('find more sets at each higher level', () => {
    const games = range(10).map((seed) =>
      classicGame(BOT_LEVELS, { variant: 'standard' }, `${seed}`),
    );
    const takes = games.flatMap(({ state }) => state.takes);
    const [easy, medium, hard] = range(3).map(
      (seat) => takes.filter((t) => t.seat === seat).length,
    );
    expect(medium).toBeGreaterThan(easy!);
    expect(hard).toBeGreaterThan(2 * medium!);
  });

  it('take longer over a set whose cards are unlike', () => {
    const totalDelay = (cards: number[]) => {
      const game = dealt(setPuzzle, { seats: 35 }, { cards });
      const sights = range(35).map((seat) => ({ view: game.view(seat), events: [] }));
      return sum(sights.map((sight) => puzzleBots.medium!(sight, seededRandom('')).notBefore!));
    };
    expect(totalDelay([0, 40, 80])).toBeGreaterThan(1.8 * totalDelay([0, 1, 2]));
  });

  it("keep to their time however often they are asked, and whatever others' mistakes", () => {
    const game = dealt(setClassic, { seats: 2, variant: 'standard' }, { deck: DECK });
    const ask = (seed: string) =>
      classicBots.easy!({ view: game.view(1), events: [] }, seededRandom(seed));
    const first = ask('one');
    game.wait(500);
    game.act(0, claim(0, 1, 3));
    expect(ask('another')).toEqual(first);
  });
});

describe('a playthrough reads well', () => {
  const audience = { names: ['Ann', 'Bo'], you: 0 };
  const transcript = <E extends object>(events: E[], say: (event: E) => string) =>
    events
      .map(
        (event) => `${clockTime('elapsed' in event ? Number(event.elapsed) : 0)} ${say(event)}\n`,
      )
      .join('');
  const raceLine = (event: PuzzleEvent) => puzzleSentence(setPuzzle.seen(event, 0), audience);
  const classicLine = (event: ClassicEvent) =>
    classicSentence(event, audience) +
    ('layout' in event ? `\n     ${event.layout.cards.join(' ')}` : '');

  it('of a puzzle, and of a race', async () => {
    const solo = dealt(setPuzzle, { seats: 1 }, { cards: [80, 1, 0, 2, 40] });
    const hint = { type: 'hint' } as const;
    const moves = [
      claim(0, 1, 40),
      hint,
      hint,
      hint,
      claim(0, 1, 2),
      claim(2, 1, 0),
      claim(0, 40, 80),
    ];
    const alone = moves.flatMap((move) => {
      solo.wait(4000);
      return solo.act(0, move);
    });
    const bots = [puzzleBots.medium!, puzzleBots.hard!];
    const race = playOut(setPuzzle, { seats: 2 }, bots, randomFrom('race'));
    expect(replayed(setPuzzle, { seats: 2 }, race.inputs)).toEqual(race.state);
    const events = [...solo.opening, ...alone, ...race.events] as PuzzleEvent[];
    await expect(transcript(events, raceLine)).toMatchFileSnapshot('playthroughs/set-puzzle.txt');
  });

  it('of the classic game', async () => {
    const { events } = classicGame(['medium', 'medium'], { variant: 'standard' }, 'classic');
    await expect(transcript([...events], classicLine)).toMatchFileSnapshot(
      'playthroughs/set-classic.txt',
    );
  });
});
