import { type Command, InvalidArgumentError } from 'commander';
import { quoted } from '../core/input.ts';
import { trainBots } from '../train/bots/index.ts';
import { type GameRecord, scoresOf } from '../train/record/record.ts';
import { beatenOnZeros, winnersOf } from '../train/scoring.ts';
import { type Simulation, simulate } from '../train/simulate.ts';
import * as say from '../words/compiled/phrases/cli/train.ts';
import { textOf } from '../words/format.ts';
import { jsonOption, wholeNumberFrom } from './options.ts';
import { type Output, Progress, printResult } from './output.ts';
import {
  addTableOptions,
  chosenRules,
  chosenSeed,
  commaList,
  type TableOptions,
} from './train-options.ts';

interface Options extends Output, TableOptions {
  readonly bots: Simulation['players'];
  readonly games: number;
}

const BOT_NAMES = textOf({ anyOf: Object.keys(trainBots) });

function parseBots(text: string): Simulation['players'] {
  return commaList(text.toLowerCase()).map((name) => {
    const bot = Object.hasOwn(trainBots, name) && trainBots[name];
    if (bot) return { name, bot };
    throw new InvalidArgumentError(say.noSuchBot({ name: quoted(name), bots: BOT_NAMES }).text);
  });
}

function scoreSheet(record: GameRecord, game: number): string {
  const { set, seats, rounds, totals } = record;
  const width = Math.max(...seats.map((name) => name.length)) + 2;
  const row = (label: string, cells: readonly (string | number)[]): string =>
    label.padEnd(6) + cells.map((cell) => String(cell).padStart(width)).join('');
  const winners = winnersOf(scoresOf(record), seats.length);
  return [
    ...(game > 0 ? [''] : []),
    say.gameHeading({ game: game + 1, set, rounds: rounds.length }).text,
    row('engine', seats),
    ...rounds.map(({ engine, scores }) => row(`${engine}-${engine}`, scores)),
    row('total', totals),
    say.wonBy({ winners: winners.map((seat) => `${seats[seat]} (seat ${seat})`) }).text,
    ...(beatenOnZeros(totals, winners).length > 0 ? [say.wonOnZeros.text] : []),
  ].join('\n');
}

async function run(options: Options): Promise<void> {
  const table = { players: options.bots, set: options.set, rules: chosenRules(options) };
  const seed = chosenSeed(options);
  const progress = new Progress(options.games, 'games');
  for (let game = 0; game < options.games; game++) {
    const record = simulate({ ...table, seed: `${seed} ${game}` });
    progress.makeWay();
    await printResult(options, record, () => scoreSheet(record, game));
    progress.advance();
  }
}

export function addSimulateCommand(train: Command): void {
  const command = train
    .command('simulate')
    .description('play whole games between bots; with --json, print their records')
    .requiredOption('--bots <a,b,…>', `one for each seat, in order: ${BOT_NAMES}`, parseBots)
    .option('--games <n>', 'how many games', wholeNumberFrom(1), 1);
  addTableOptions(command).addOption(jsonOption()).action(run);
}
