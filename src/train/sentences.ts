import type { Seat } from '../core/game.ts';
import { at } from '../core/list.ts';
import { capitalised, counted, listed } from '../core/words.ts';
import { type Board, openEnd, type Play, type TrainId, trainIds, trainOf } from './board.ts';
import { doubleToCover, legalActions, legalPlays } from './legal.ts';
import { tileText } from './tile.ts';
import type { Outcome, TrainAction, TrainEvent, TrainView } from './types.ts';

/** Who sits at the table, and which of them is spoken to as "you". */
export interface Cast {
  readonly names: readonly string[];
  readonly you: Seat | null;
}

/** What made a move when the seat's owner did not. */
type Agent = 'bot' | 'timer' | 'rule';

type Move = Extract<TrainEvent, { readonly seat: Seat }>;

/** A player's name, or "You". */
export function who(seat: Seat, { names, you }: Cast): string {
  return seat === you ? 'You' : at(names, seat);
}

/** "the Mexican train", "your train", "Ann's train". */
export function trainName(id: TrainId, { names, you }: Cast): string {
  if (id === 'mexican') return 'the Mexican train';
  return id === you ? 'your train' : `${at(names, id)}'s train`;
}

function deed(move: Move, cast: Cast): string {
  const their = move.seat === cast.you ? 'your' : 'their';
  if (move.type === 'drew') return move.tile ? `drew the ${tileText(move.tile)}.` : 'drew a tile.';
  if (move.type === 'played') {
    const train = move.train === move.seat ? `${their} own train` : trainName(move.train, cast);
    const marker = move.markerOff ? ', and took the marker off' : '';
    return `played the ${tileText(move.tile)} on ${train}${marker}.`;
  }
  if (move.duty === 'extend') return `finished ${their} opening.`;
  const lack = move.duty === 'cover' ? 'could not cover the double' : 'had nothing to play';
  const cause = move.drawn ? lack : `${lack}, with no bone left to draw,`;
  return `${cause} and passed.${move.markerOn ? ` A marker goes on ${their} train.` : ''}`;
}

function moveSentence(move: Move, cast: Cast, by?: Agent): string {
  const name = who(move.seat, cast);
  if (by === 'timer') return `Time ran out, so a bot stepped in: ${name} ${deed(move, cast)}`;
  if (by === 'rule') return `${name} ${deed(move, cast).replace('passed', 'had to pass')}`;
  const needsLabel = by === 'bot' && !/^Bot\b/.test(name);
  return `${name}${needsLabel ? ' (bot)' : ''} ${deed(move, cast)}`;
}

export function endingSentence({ ending, hands }: Outcome, cast: Cast): string {
  if (ending === 'blocked') return 'Nobody can play, so the round is blocked.';
  const out = hands.flatMap((hand, seat) => (hand.length === 0 ? [who(seat, cast)] : []));
  return `${listed(out)} went out.`;
}

export function winnerSentence(winners: readonly Seat[], total: number, cast: Cast): string {
  const names = listed(winners.map((seat) => who(seat, cast)));
  const alone = winners[0] === cast.you ? 'win' : 'wins';
  return `${names} ${winners.length > 1 ? 'share the win' : alone} with ${counted(total, 'point')}.`;
}

/** An event as the log prints it and a screen reader says it. */
export function eventSentence(event: TrainEvent, cast: Cast, by?: Agent): string {
  switch (event.type) {
    case 'dealt': {
      const { engine, starter } = event.board;
      const starts = `${who(starter, cast)} ${starter === cast.you ? 'start' : 'starts'}`;
      return `Round ${event.round + 1}: the engine is the double ${engine}. ${starts}.`;
    }
    case 'round-ended':
      return `Round ${event.round + 1} is over. ${endingSentence(event.outcome, cast)}`;
    case 'last-round':
      return 'This round is the last.';
    case 'game-ended':
      return winnerSentence(event.winners, Math.min(...event.totals), cast);
    default:
      return moveSentence(event, cast, by);
  }
}

function owed(view: TrainView, board: Board): string {
  const { duty, seat } = board.turn;
  const their = seat === view.seat ? 'your' : 'their';
  const double = doubleToCover(board, view.rules);
  if (double !== null) return `cover the double ${openEnd(board, double)}`;
  if (duty === 'open') return `start ${their} train from ${board.engine}`;
  if (duty === 'extend') return `finish ${their} opening`;
  return duty === 'follow' ? 'play another tile after the double' : 'play a tile';
}

function owedByViewer(view: TrainView, board: Board): string {
  const { duty, seat } = board.turn;
  const canPlay = legalPlays(view).length > 0;
  if (duty === 'extend') {
    return canPlay ? 'lay more, or press Done' : 'no more fit, so press Done';
  }
  if (canPlay) return owed(view, board);
  const needed = doubleToCover(board, view.rules) ?? (duty === 'open' ? seat : null);
  const lack = needed === null ? 'nothing fits' : `you have no ${openEnd(board, needed)}`;
  return `${lack}, so ${legalActions(view)[0]?.type === 'draw' ? 'draw a bone' : 'you pass'}`;
}

/** Whose turn it is, and what they owe. */
export function turnSentence(view: TrainView, cast: Cast): string {
  const { board, outcome } = view;
  if (!board) return 'The bones are being shuffled.';
  if (outcome) return endingSentence(outcome, cast);
  const { seat } = board.turn;
  const whose = seat === cast.you ? 'Your' : `${at(cast.names, seat)}'s`;
  return `${whose} turn: ${seat === view.seat ? owedByViewer(view, board) : owed(view, board)}.`;
}

/** "Ann's train ends in 5, has a marker". */
export function endPhrase(board: Board, id: TrainId, cast: Cast): string {
  const { tiles, marked } = trainOf(board, id);
  const end = openEnd(board, id);
  const state = tiles.length === 0 ? `starts from ${end}` : `ends in ${end}`;
  const double = board.openDoubles.includes(id) ? ', an open double' : '';
  return `${capitalised(trainName(id, cast))} ${state}${double}${marked ? ', with a marker' : ''}`;
}

/** The whole table in words: what is owed, every open end, and how many tiles lie where. */
export function tableSentences(view: TrainView, cast: Cast): string {
  const { board } = view;
  if (!board) return turnSentence(view, cast);
  const ends = trainIds(board).map((id) => `${endPhrase(board, id, cast)}.`);
  const hands = board.handSizes.map((size, seat) => `${who(seat, cast)} ${size}`);
  return [
    turnSentence(view, cast),
    ...ends,
    `Tiles in hand: ${hands.join(', ')}.`,
    `The boneyard has ${counted(board.bones.length, 'bone')}.`,
  ].join(' ');
}

/** A move put as advice. `chain` is what is left to lay of an opening. */
export function adviceSentence(action: TrainAction, chain: readonly Play[], cast: Cast): string {
  if (chain.length > 1) return `Lay ${listed(chain.map(({ tile }) => tileText(tile)))}.`;
  if (action.type !== 'play') return action.type === 'draw' ? 'Draw a bone.' : 'End your turn.';
  return `Play the ${tileText(action.tile)} on ${trainName(action.train, cast)}.`;
}
