import { counted } from '../../../core/words.ts';
import { openEnd } from '../../../train/board.ts';
import { adviceSentence, type Cast } from '../../../train/sentences.ts';
import { sameTile } from '../../../train/tile.ts';
import type { TrainTypes } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { ask } from '../brain.ts';
import type { Playing } from './use-play.ts';

function didNotLoad(playing: Playing): null {
  playing.tell('That did not load. Check your connection and try again.', 'refusal');
  return null;
}

/** Lays the rack out as the longest train from the player's own open end, and then the spares. */
export async function planMyTrain(playing: Playing): Promise<void> {
  const { board, seat, hand } = playing.view;
  if (!board || seat === null) return;
  const end = openEnd(board, seat);
  const plan = await ask('plan', hand, end, 'tiles').catch(() => didNotLoad(playing));
  if (!plan) return;
  const { train, spare } = plan;
  if (train.length === 0) {
    playing.tell(`Your train needs a tile with ${end} on it, and you have none.`, 'advice');
    return;
  }
  playing.arrange([...playing.draft, ...train, 'gap', ...spare]);
  const spares = counted(spare.length, 'spare');
  playing.tell(`Your longest train is ${counted(train.length, 'tile')}, with ${spares}.`, 'advice');
}

/** Says the expert's move and why, and picks up its tile. */
export async function giveHint(
  link: TableLink<TrainTypes>,
  playing: Playing,
  cast: Cast,
): Promise<void> {
  const { view, events: told, position } = link.snapshot.peek();
  if (view.board?.turn.seat !== view.seat) {
    playing.tell('Ask for a hint when it is your turn.', 'advice');
    return;
  }
  const seen = told.map(({ event }) => event);
  const events = seen.slice(seen.findLastIndex(({ type }) => type === 'dealt'));
  const hint = await ask('hint', { view, events }).catch(() => didNotLoad(playing));
  if (!hint || link.snapshot.peek().position !== position) return;
  const { action, chain, reason } = hint;
  const move = adviceSentence(action, chain, { ...cast, you: view.seat });
  const followsDraft = playing.draft.every((tile, index) => {
    const advised = chain[index];
    return advised && sameTile(advised.tile, tile);
  });
  const next = chain.length > 0 ? chain[playing.draft.length] : action;
  playing.hold(followsDraft && next?.type === 'play' ? next.tile : null);
  playing.tell(`${followsDraft ? '' : 'Take your tiles back. '}${move} ${reason}`, 'advice');
}
