import { parentPort } from 'node:worker_threads';
import { secureRandom } from '../../core/random.ts';
import { GAMES } from '../games.ts';
import type { Question } from './pool.ts';

const random = secureRandom();

// A bot that throws ends this thread, and the pool starts another.
parentPort?.on('message', ({ game, bot, sight }: Question) => {
  const decide = GAMES[game].bots[bot];
  if (!decide) throw new Error(`The game ${game} has no bot named ${bot}.`);
  parentPort?.postMessage(decide(sight, random));
});
