import type { Command } from 'commander';
import { at } from '../core/list.ts';
import { unwrap } from '../core/result.ts';
import { counted, listed } from '../core/words.ts';
import { type Card, cardName } from '../set/card.ts';
import { dailyBoard } from '../set/daily.ts';
import { generateBoard } from '../set/generate/generate.ts';
import { readBoard } from '../set/notation/read.ts';
import { type SolvedBoard, setsByPlace, solved } from '../set/solution.ts';
import { readInput } from './input.ts';
import { jsonOption, randomFor, wholeNumberFrom } from './options.ts';
import { type Output, printLine, printResult } from './output.ts';
import { Progress } from './progress.ts';
import { type DealOptions, dealOptions } from './set-options.ts';

function numbered(cards: readonly Card[]): string {
  return cards.map((card, index) => `${`${index + 1}`.padStart(2)}. ${cardName(card)}`).join('\n');
}

/** In a form that `solve` reads back. */
function describe({ cards, sets }: SolvedBoard): string {
  const answers = setsByPlace(cards).map((places) => {
    const names = places.map((place) => cardName(at(cards, place - 1)));
    return `  Cards ${listed(places)}: ${names.join(', ')}`;
  });
  const total = sets.length === 0 ? 'No sets.' : `${counted(sets.length, 'set')}:`;
  return [numbered(cards), '', total, ...answers].join('\n');
}

export function addGenerateCommand(set: Command): void {
  const command = set
    .command('generate')
    .description('deal boards with an exact number of sets')
    .option('--count <n>', 'how many boards', wholeNumberFrom(1), 1);
  for (const option of [...dealOptions(), jsonOption()]) command.addOption(option);
  command.action(async (options: DealOptions & Output & { count: number }) => {
    const random = randomFor(options.seed);
    const progress = new Progress(options.count, 'boards');
    for (let dealt = 0; dealt < options.count; dealt++) {
      const board = solved(unwrap(generateBoard(options, random)));
      progress.makeWay();
      if (dealt > 0 && !options.json) await printLine('');
      await printResult(options, board, describe);
      progress.advance();
    }
  });
}

export function addSolveCommand(set: Command): void {
  set
    .command('solve')
    .description('find every set among some cards')
    .argument('[file]', 'the cards, as words, codes, CSV or JSON; - or nothing for standard input')
    .addOption(jsonOption())
    .action(async (file: string | undefined, options: Output) => {
      await printResult(options, solved(unwrap(readBoard(await readInput(file)))), describe);
    });
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function addDailyCommand(set: Command): void {
  set
    .command('daily')
    .description('show the puzzle of the day')
    .option('--date <YYYY-MM-DD>', "the day; by default today, in this computer's time zone")
    .option('--answers', 'show the sets too (JSON always holds them)')
    .addOption(jsonOption())
    .action(async (options: Output & { date?: string; answers?: boolean }) => {
      const { date = today() } = options;
      const board = solved(unwrap(dailyBoard(date)));
      await printResult(options, { ...board, date }, () => {
        const body = options.answers ? describe(board) : numbered(board.cards);
        return `Daily puzzle for ${date}. Find six sets.\n${body}`;
      });
    });
}
