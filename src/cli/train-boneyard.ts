import type { Command } from 'commander';
import { Boneyard, type SetSize, type Spread } from '../train/boneyard.ts';
import { tileText } from '../train/tile.ts';
import { jsonOption, randomFor, seedOption, wholeNumberFrom } from './options.ts';
import { type Output, Progress, printResult } from './output.ts';
import { setOption } from './train-options.ts';

interface Options extends Output {
  readonly set: SetSize;
  readonly count: number;
  readonly seed?: string;
}

function degrees(radians: number): number {
  return ((Math.round((radians * 180) / Math.PI) % 360) + 360) % 360;
}

function describe({ width, height, tileWidth, tileHeight, bones }: Spread): string {
  const cover = Math.round((100 * bones.length * tileWidth * tileHeight) / (width * height));
  const row = (...cells: string[]): string => cells.map((cell) => cell.padStart(7)).join('');
  return [
    `${bones.length} bones of ${tileWidth} by ${tileHeight} cover ${cover}% of a table of ${width.toFixed(1)} by ${height.toFixed(1)}.`,
    row('tile', 'x', 'y', 'angle'),
    ...bones.map(({ tile, x, y, angle }) =>
      row(tileText(tile), x.toFixed(2), y.toFixed(2), `${degrees(angle)}°`),
    ),
  ].join('\n');
}

async function run(options: Options): Promise<void> {
  const boneyard = new Boneyard(options.set);
  const random = randomFor(options.seed);
  const progress = new Progress(options.count, 'shuffles');
  for (let shuffle = 0; shuffle < options.count; shuffle++) {
    const spread = boneyard.scatter(random);
    progress.makeWay();
    await printResult(options, spread, describe);
    progress.advance();
  }
}

export function addBoneyardCommand(train: Command): void {
  train
    .command('boneyard')
    .description('shuffle a whole set face down on a table')
    .addOption(setOption('the highest double').default(12))
    .option('--count <n>', 'how many shuffles', wholeNumberFrom(1), 1)
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(run);
}
