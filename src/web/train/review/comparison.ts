import { at } from '../../../core/list.ts';
import { listed } from '../../../core/words.ts';
import type { Play } from '../../../train/board.ts';
import type { Mistake } from '../../../train/coach/review.ts';
import type { GameRecord } from '../../../train/record/record.ts';
import { type Cast, trainName } from '../../../train/sentences.ts';
import { tileText } from '../../../train/tile.ts';

/** "the 6-3 on the Mexican train", or for an opening "6-3, 3-1 and 1-2". */
export function playsPhrase(plays: readonly Play[], cast: Cast): string {
  if (plays.length > 1) return listed(plays.map(({ tile }) => tileText(tile)));
  const { tile, train } = at(plays, 0);
  return `the ${tileText(tile)} on ${trainName(train, cast)}`;
}

/** The move made and the better one, told at the moment before it. */
export function comparison(mistake: Mistake, record: GameRecord, cast: Cast): string {
  const { seat } = at(at(record.rounds, mistake.round).moves, mistake.move);
  const player = seat === cast.you ? 'you' : at(cast.names, seat);
  const [made, better] = [mistake.made, mistake.better].map((plays) => playsPhrase(plays, cast));
  return `Next ${player} played ${made}. Better: ${better}.`;
}
