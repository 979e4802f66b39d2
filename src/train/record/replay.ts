import type { Seat, Sight, Step } from '../../core/game.ts';
import { at } from '../../core/list.ts';
import { ok, RefusalError, type Result, refuse } from '../../core/result.ts';
import { nextEngine } from '../deal.ts';
import { mexicanTrain } from '../game.ts';
import { sameTile, tileText } from '../tile.ts';
import type { RecordedMove, TrainState, TrainTypes } from '../types.ts';
import { type Fault, fault, faultText } from './fault.ts';
import type { GameRecord } from './record.ts';

/** The true state after the deal or a move, with the events that led to it. */
export type Frame = Step<TrainTypes>;

function deed(move: RecordedMove): string {
  if (move.type === 'pass') return 'passes';
  if (move.type === 'draw') return 'draws';
  const train = move.train === 'mexican' ? 'the Mexican train' : `train ${move.train}`;
  return `plays the ${tileText(move.tile)} on ${train}`;
}

function replayMove(state: TrainState, move: RecordedMove): Result<Frame> {
  const { round } = state;
  const { seat } = move;
  if (!round || round.outcome) return refuse('round-over', 'The round is already over.');
  const { turn, bones } = round.board;
  if (seat !== turn.seat) {
    return refuse('not-your-turn', `Seat ${seat} moves, but it is seat ${turn.seat}'s turn.`);
  }
  const holdsTile = (bone: number): boolean =>
    move.type === 'draw' && sameTile(at(round.deal.boneyard, bone), move.tile);
  const bone = bones.find(holdsTile);
  const action = move.type === 'draw' ? { type: move.type, bone } : move;
  const step = mexicanTrain.apply(state, { type: 'action', at: 0, seat, action });
  if (!step.ok) {
    const { code, message } = step.refusal;
    return refuse(code, `Seat ${seat} ${deed(move)}, and would be told: "${message}"`);
  }
  if (move.type === 'draw' && bone === undefined) {
    const tile = tileText(move.tile);
    return refuse('no-such-bone', `Seat ${seat} draws the ${tile}, which is not in the boneyard.`);
  }
  return ok(step.value);
}

/** Plays one round of a record again under the real rules, as far as its moves go. */
export function tryReplay(record: GameRecord, index: number): Frame[] | Fault {
  const { set, rules, seats, rounds } = record;
  const { engine, starter, hands, boneyard, moves } = at(rounds, index);
  const before: TrainState = {
    config: { set, seats: seats.length, rules, aids: true },
    rules,
    scores: rounds.slice(0, index).map((round) => round.scores),
    round: null,
  };
  if (engine !== nextEngine(before)) {
    return fault(index, null, `The engine should be ${nextEngine(before)}, not ${engine}.`);
  }
  const deal = { starter, hands, boneyard, layoutSeed: '' };
  const dealt = mexicanTrain.apply(before, { type: 'deal', at: 0, deal });
  if (!dealt.ok) return fault(index, null, dealt.refusal.message);

  const frames = [dealt.value];
  for (const [number, move] of moves.entries()) {
    const frame = replayMove(at(frames, number).state, move);
    if (!frame.ok) return fault(index, number, frame.refusal.message);
    frames.push(frame.value);
  }
  return frames;
}

/**
 * A round of a valid record: frame 0 is the deal, so frame n is the table just before `moves[n]`.
 * A broken round throws a `RefusalError`.
 */
export function replayRound(record: GameRecord, index: number): Frame[] {
  const frames = tryReplay(record, index);
  if (Array.isArray(frames)) return frames;
  throw new RefusalError({ code: 'broken-record', message: faultText(frames) });
}

/** What a seat knew at one frame, just as a bot would have been told it. */
export function sightAt(frames: readonly Frame[], frame: number, seat: Seat): Sight<TrainTypes> {
  return {
    view: mexicanTrain.view(at(frames, frame).state, seat),
    events: frames
      .slice(0, frame + 1)
      .flatMap(({ events }) => events.map((event) => mexicanTrain.seen(event, seat))),
  };
}
