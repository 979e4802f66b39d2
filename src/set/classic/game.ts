import * as v from 'valibot';
import type { Game, Input, Seat, Status, Step } from '../../core/game.ts';
import { range } from '../../core/list.ts';
import { shuffled } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { parse, type Schema, wholeNumber } from '../../core/schema.ts';
import * as say from '../../words/compiled/phrases/set/classic.ts';
import * as common from '../../words/compiled/phrases/set/rules.ts';
import type { Card } from '../card.ts';
import { cardsSchema, SEATS, seatsSchema } from '../checks.ts';
import { checkHint } from '../hint.ts';
import { rankingOf, winnersOf } from '../ranking.ts';
import { choices, rising } from '../sets.ts';
import { availableSets, claimable, followsChain } from './claims.ts';
import { refill } from './layout.ts';
import { makeMove, scoreOf } from './moves.ts';
import type {
  ClassicAction,
  ClassicConfig,
  ClassicState,
  ClassicTypes,
  ClassicView,
  Ending,
} from './types.ts';
import { mostSets, VARIANT_NAMES, VARIANTS } from './variants.ts';

type Applied = Result<Step<ClassicTypes>>;

const MOST_SETS = Math.max(...Object.values(VARIANTS).map(mostSets));

const configSchema: Schema<ClassicConfig> = v.object({
  seats: seatsSchema,
  variant: v.optional(v.picklist(VARIANT_NAMES), 'standard'),
  target: v.optional(wholeNumber(1, MOST_SETS)),
});

const actionSchema: Schema<ClassicAction> = v.variant('type', [
  v.object({ type: v.literal('claim'), cards: cardsSchema }),
  v.object({ type: v.literal('hint') }),
]);

function start(chosen: ClassicConfig): Result<ClassicState> {
  const config = parse(configSchema, chosen, say.theGame);
  if (!config.ok) return config;
  return ok({
    config: config.value,
    startedAt: null,
    layout: { cards: [], previous: [] },
    deck: [],
    takes: [],
    players: range(chosen.seats).map(() => ({ mistakes: 0, hints: 0, lockedUntil: 0 })),
    hint: null,
    end: null,
  });
}

function status({ config, startedAt, takes, end }: ClassicState): Status {
  if (startedAt === null) return { phase: 'dealing' };
  if (end) return { phase: 'over', winners: winnersOf(rankingOf(config.seats, takes)) };
  return { phase: 'playing', active: range(config.seats) };
}

function finish({ state, events }: Step<ClassicTypes>, end: Ending): Applied {
  const ranking = rankingOf(state.config.seats, state.takes);
  return ok({
    state: { ...state, end, hint: null },
    events: [...events, { type: 'ended', ...end, ranking }],
  });
}

/** Every deal and every move passes through here, so that no ending is missed. */
function checkForEnd(step: Applied, elapsed: number): Applied {
  if (!step.ok) return step;
  const { config, layout, takes } = step.value.state;
  const last = takes.at(-1);
  if (last && scoreOf(takes, last.seat) === config.target) {
    return finish(step.value, { reason: 'target', elapsed });
  }
  const hasSet = availableSets(VARIANTS[config.variant], layout).length > 0;
  return hasSet ? step : finish(step.value, { reason: 'no-sets', elapsed });
}

function applyDeal(state: ClassicState, order: readonly Card[], startedAt: number): Applied {
  if (state.startedAt !== null) return refuse('dealt', common.alreadyDealt);
  const variant = VARIANTS[state.config.variant];
  if (rising(order).join() !== variant.deck.join()) {
    return refuse('bad-deal', say.badDeal({ count: variant.deck.length }));
  }
  const { layout, deck, extra } = refill(variant, [], [], order);
  return ok({
    state: { ...state, startedAt, layout, deck },
    events: [{ type: 'dealt', layout, deckCount: deck.length, extra }],
  });
}

function apply(state: ClassicState, input: Input<ClassicTypes>): Applied {
  if (state.end) return refuse('game-over', common.gameOver);
  if (input.type === 'deal') return checkForEnd(applyDeal(state, input.deal.deck, input.at), 0);
  if (state.startedAt === null) return refuse('not-dealt', common.notDealt);
  const elapsed = input.at - state.startedAt;
  if (input.type === 'wrap-up')
    return finish({ state, events: [] }, { reason: 'stopped', elapsed });
  const moment = { seat: input.seat, now: input.at, elapsed };
  return checkForEnd(makeMove(state, moment, input.action), elapsed);
}

function view({ deck, ...open }: ClassicState, seat: Seat | null): ClassicView {
  const { config, takes, players } = open;
  return {
    ...open,
    seat,
    deckCount: deck.length,
    players: players.map((player, each) => ({ ...player, score: scoreOf(takes, each) })),
    ranking: rankingOf(config.seats, takes),
  };
}

/** A wrong claim is a legal move. A seat that is locked out has to wait before making any. */
function legal({ seat, config, startedAt, layout, hint, end }: ClassicView): ClassicAction[] {
  if (seat === null || startedAt === null || end) return [];
  const claims = choices(claimable(layout), VARIANTS[config.variant].claimSize)
    .filter((cards) => followsChain(layout, cards))
    .map((cards) => ({ type: 'claim', cards }) as const);
  return checkHint(config.seats, hint).ok ? [...claims, { type: 'hint' }] : claims;
}

export const setClassic: Game<ClassicTypes> = {
  id: 'set-classic',
  seats: SEATS,
  schemas: { config: configSchema, deal: v.object({ deck: cardsSchema }), action: actionSchema },
  start,
  deal: ({ config }, random) => ({ deck: shuffled(VARIANTS[config.variant].deck, random) }),
  apply,
  status,
  view,
  seen: (event) => event,
  legal,
};
