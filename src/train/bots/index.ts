import { expertBot } from '../expert/expert.ts';
import { plannerBot } from './planner.ts';
import { greedyBot, randomBot, type TrainBot } from './simple.ts';

/** Every bot, by the name that records, saves and the command line use. */
export const trainBots: Readonly<Record<string, TrainBot>> = {
  random: randomBot,
  greedy: greedyBot,
  planner: plannerBot,
  expert: expertBot(),
};
