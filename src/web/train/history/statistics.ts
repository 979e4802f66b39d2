import { at, sum } from '../../../core/list.ts';
import type { Cast } from '../../../core/manifest.ts';
import { everyone } from '../../../train/sentences.ts';
import { storedCast } from '../players.ts';
import { type GameSummary, onlySeat } from './history-slot.ts';

export interface OwnStatistics {
  readonly games: number;
  readonly wins: number;
  readonly longestStreak: number;
  readonly rounds: number;
  readonly zeros: number;
  readonly pointsPerRound: number;
  /** For each game, oldest first: points a round, yours and the others' average. */
  readonly trend: readonly { readonly own: number; readonly others: number }[];
}

export interface WinCount {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
}

export function castOfGame(game: GameSummary): Cast {
  return storedCast(
    game.players.map(({ name }) => name),
    onlySeat(game),
  );
}

/** Of the games that one person played on this device, or `null` if there are none. */
export function ownStatistics(latestFirst: readonly GameSummary[]): OwnStatistics | null {
  const games = latestFirst.toReversed().flatMap((game) => {
    const seat = onlySeat(game);
    return seat === null ? [] : [{ ...game, ...at(game.players, seat) }];
  });
  if (games.length === 0) return null;
  let streak = 0;
  let longestStreak = 0;
  for (const { won } of games) {
    streak = won ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const rounds = sum(games.map((game) => game.rounds));
  return {
    games: games.length,
    wins: games.filter(({ won }) => won).length,
    longestStreak,
    rounds,
    zeros: sum(games.map(({ zeros }) => zeros)),
    pointsPerRound: sum(games.map(({ total }) => total)) / rounds,
    trend: games.map(({ total, rounds, players }) => ({
      own: total / rounds,
      others: (sum(players.map((player) => player.total)) - total) / (players.length - 1) / rounds,
    })),
  };
}

/** Everyone who has sat at the table, by name, with the most wins first. */
export function winCounts(games: readonly GameSummary[]): WinCount[] {
  const byName = new Map<string, WinCount>();
  for (const game of games) {
    for (const [seat, name] of everyone(castOfGame(game)).entries()) {
      const before = byName.get(name) ?? { games: 0, wins: 0 };
      const wins = before.wins + Number(at(game.players, seat).won);
      byName.set(name, { name, games: before.games + 1, wins });
    }
  }
  return [...byName.values()].sort(
    (one, other) => other.wins - one.wins || other.games - one.games,
  );
}
