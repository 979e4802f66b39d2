import type { Bot, Game, GameTypes } from '../core/game.ts';
import type { BotLevel } from '../core/manifest.ts';
import { type Result, refuse } from '../core/result.ts';
import { parse } from '../core/schema.ts';
import type { GameId } from '../protocol/games.ts';
import { classicBots, puzzleBots } from '../set/bots.ts';
import { setClassic } from '../set/classic/game.ts';
import { setPuzzle } from '../set/puzzle/game.ts';
import { trainBots } from '../train/bots/index.ts';
import { mexicanTrain } from '../train/game.ts';

export type Config = Readonly<Record<string, unknown>>;

/** A game, and what the server must know to host it. */
interface Hosted<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly bots: Readonly<Record<string, Bot<T>>>;
  readonly levels: Readonly<Record<BotLevel, string>>;
  /** Bots that think for long enough to hold others up. */
  readonly slowBots?: readonly string[];
  readonly defaults: Config;
  /** A game of turns has a pace and may have a timer. In a game of speed, bots time themselves. */
  readonly hasTurns: boolean;
  /** Config fields with which a player could know the deal beforehand. */
  readonly unfair?: readonly string[];
}

/** The rest of the server passes a game's data around without looking into it. */
function host<T extends GameTypes>(hosted: Hosted<T>): Hosted {
  return hosted as unknown as Hosted;
}

const SET_LEVELS = { easy: 'easy', medium: 'medium', hard: 'hard' };

export const GAMES: Readonly<Record<GameId, Hosted>> = {
  'mexican-train': host({
    game: mexicanTrain,
    bots: trainBots,
    levels: { easy: 'greedy', medium: 'planner', hard: 'expert' },
    slowBots: ['expert'],
    defaults: { set: 12 },
    hasTurns: true,
  }),
  'set-puzzle': host({
    game: setPuzzle,
    bots: puzzleBots,
    levels: SET_LEVELS,
    defaults: {},
    hasTurns: false,
    unfair: ['board', 'unshuffled'],
  }),
  'set-classic': host({
    game: setClassic,
    bots: classicBots,
    levels: SET_LEVELS,
    defaults: {},
    hasTurns: false,
  }),
};

/** Checks a config's shape. Whether it suits the number of players is asked at the start. */
export function checkConfig(id: GameId, config: Config): Result<Config> {
  const { game, unfair } = GAMES[id];
  const field = unfair?.find((name) => config[name]);
  return field
    ? refuse('bad-setting', `An online table deals its own board, so it cannot take "${field}".`)
    : parse(game.schemas.config, { ...config, seats: game.seats.min }, 'The config');
}
