import * as v from 'valibot';
import { parse, type Schema } from '../../core/schema.ts';
import { SET_SIZES } from '../boneyard.ts';
import { allRulesSchema, seatSchema, tileSchema, trainIdSchema } from '../schemas.ts';
import type { RecordedMove, RoundRecord } from '../types.ts';
import { type Fault, fault } from './fault.ts';
import { type GameRecord, RECORD_VERSION } from './record.ts';

const headingSchema = v.object({ game: v.literal('mexican-train'), version: v.unknown() });

const gameSchema = v.object({
  game: v.literal('mexican-train'),
  version: v.literal(RECORD_VERSION),
  set: v.picklist(SET_SIZES),
  rules: allRulesSchema,
  seats: v.array(v.string()),
  rounds: v.array(v.unknown()),
  totals: v.array(v.number()),
});

const roundSchema = v.object({
  engine: v.number(),
  starter: seatSchema,
  hands: v.array(v.array(tileSchema)),
  boneyard: v.array(tileSchema),
  moves: v.array(v.unknown()),
  scores: v.array(v.number()),
});

const moveSchema: Schema<RecordedMove> = v.variant('type', [
  v.object({ seat: seatSchema, type: v.literal('play'), tile: tileSchema, train: trainIdSchema }),
  v.object({ seat: seatSchema, type: v.literal('draw'), tile: tileSchema }),
  v.object({ seat: seatSchema, type: v.literal('pass') }),
]);

function shapeOfRound(data: unknown, index: number): RoundRecord | Fault {
  const round = parse(roundSchema, data, 'The round');
  if (!round.ok) return fault(index, null, round.refusal.message);
  const moves: RecordedMove[] = [];
  for (const [number, item] of round.value.moves.entries()) {
    const move = parse(moveSchema, item, 'The move');
    if (!move.ok) return fault(index, number, move.refusal.message);
    moves.push(move.value);
  }
  return { ...round.value, moves };
}

/** The data as a record, if it has the form of one. Whether it keeps the rules is not looked at. */
export function shapeOfRecord(data: unknown): GameRecord | Fault {
  if (!v.is(headingSchema, data)) {
    return fault(null, null, 'This is not a record of a game of Mexican Train.');
  }
  if (typeof data.version === 'number' && data.version > RECORD_VERSION) {
    return fault(
      null,
      null,
      `The record is of version ${data.version}. Update Parlour to read it.`,
    );
  }
  const game = parse(gameSchema, data, 'The record');
  if (!game.ok) return fault(null, null, game.refusal.message);
  const rounds: RoundRecord[] = [];
  for (let index = 0; index < game.value.rounds.length; index++) {
    const round = shapeOfRound(game.value.rounds[index], index);
    if ('reason' in round) return round;
    rounds.push(round);
  }
  return { ...game.value, rounds };
}
