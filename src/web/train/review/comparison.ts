import { at } from '../../../core/list.ts';
import { counted } from '../../../core/words.ts';
import type { Play } from '../../../train/board.ts';
import type { Mistake } from '../../../train/coach/review.ts';
import type { GameRecord } from '../../../train/record/record.ts';
import { type Cast, trainName } from '../../../train/sentences.ts';
import { tileText } from '../../../train/tile.ts';

function playPhrase({ tile, train }: Play, cast: Cast): string {
  return `the ${tileText(tile)} on ${trainName(train, cast)}`;
}

/** The move made and the better one, told at the moment before it. */
export function comparison(mistake: Mistake, record: GameRecord, cast: Cast): string {
  const { round, move, opening, made, better } = mistake;
  const { seat } = at(at(record.rounds, round).moves, move);
  const player = seat === cast.you ? 'you' : at(cast.names, seat);
  if (opening) {
    const laid = counted(made.length, 'tile');
    return `Next ${player} opened with ${laid}. Better: the ${counted(better.length, 'outlined tile')}.`;
  }
  const played = playPhrase(at(made, 0), cast);
  return `Next ${player} played ${played}. Better: ${playPhrase(at(better, 0), cast)}.`;
}
