import type { Agent, Game, GameTypes } from '../../src/core/game.ts';
import { range } from '../../src/core/list.ts';
import { type Random, seededRandom } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { setPuzzle } from '../../src/set/puzzle/game.ts';
import { findSets, type Kind, kindOf, type Triple } from '../../src/set/sets.ts';
import { Ledger } from '../../src/table/ledger.ts';
import type { Entry } from '../../src/table/log.ts';
import {
  type History,
  NO_HISTORY,
  withResult,
} from '../../src/web/set/progress/history/history.ts';
import { type GameResult, resultOf } from '../../src/web/set/progress/history/result.ts';

/** A dealt game, to be moved on by hand. Each move says how many seconds it took. */
export function scriptedGame<T extends GameTypes>(game: Game<T>, config: T['config'], seed = '') {
  const ledger = unwrap(Ledger.replay(game, config, []));
  const log: Entry<T>[] = [];
  let now = 5000;
  const enter = (entry: Entry<T>) => {
    unwrap(ledger.extend([entry]));
    log.push(entry);
  };
  enter({ type: 'deal', at: now, deal: game.deal(ledger.state, seededRandom(seed)) });
  return {
    ledger,
    log,
    act(seconds: number, action: T['action'], seat = 0, by?: Agent) {
      now += Math.round(seconds * 1000);
      enter({ type: 'action', at: now, seat, action, ...(by && { by }) });
    },
    wrapUp(seconds: number) {
      now += seconds * 1000;
      enter({ type: 'wrap-up', at: now });
    },
  };
}

/** How readily a simulated player sees a kind of set, in sets a minute. */
export type Eyes = (kind: Kind) => number;

/** The order and the times in which such a player finds these sets. */
export function simulatedFinds(sets: readonly Triple[], eyes: Eyes, random: Random) {
  const finds = sets
    .map((cards) => ({
      cards,
      seen: (-60 * Math.log(1 - random.fraction())) / eyes(kindOf(cards)),
    }))
    .sort((one, other) => one.seen - other.seen);
  return finds.map(({ cards, seen }, index) => ({
    cards,
    seconds: seen - (finds[index - 1]?.seen ?? 0),
  }));
}

/** A standard puzzle, played by the real rules. */
export function simulatedPuzzle(id: string, date: number, eyes: Eyes): GameResult {
  const { ledger, act } = scriptedGame(setPuzzle, { seats: 1 }, id);
  const finds = simulatedFinds(findSets(ledger.state.cards), eyes, seededRandom(`eyes ${id}`));
  for (const { cards, seconds } of finds) act(seconds, { type: 'claim', cards });
  return resultOf(ledger.snapshot(0), { id, at: date }) as GameResult;
}

/** A puzzle every other day, by someone who improves but stays slow to see unlike cards. */
export function simulatedHistory(puzzles: number): History {
  const firstDay = new Date(2026, 2, 2, 12).getTime();
  return range(puzzles)
    .map((game) =>
      simulatedPuzzle(
        `game ${game}`,
        firstDay + game * 2 * 86_400_000,
        (kind) => (1 + game / 20) * (kind.length === 4 ? 0.3 : 1),
      ),
    )
    .reduce(withResult, NO_HISTORY);
}
