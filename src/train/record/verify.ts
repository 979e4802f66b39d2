import { at } from '../../core/list.ts';
import { counted } from '../../core/words.ts';
import { resolveRules } from '../options.ts';
import { totalsOf } from '../scoring.ts';
import { type Fault, fault } from './fault.ts';
import type { GameRecord } from './record.ts';
import { tryReplay } from './replay.ts';
import { shapeOfRecord } from './shape.ts';

export type Verdict = { readonly valid: true; readonly record: GameRecord } | Fault;

function difference(
  what: 'score' | 'total',
  written: readonly number[],
  actual: readonly number[],
): string | null {
  if (written.length !== actual.length) {
    return `There are ${actual.length} seats but ${counted(written.length, what)}.`;
  }
  const seat = actual.findIndex((points, each) => points !== written[each]);
  return seat < 0
    ? null
    : `Seat ${seat}'s ${what} should be ${actual[seat]}, not ${written[seat]}.`;
}

function faultInRound(record: GameRecord, index: number): Fault | null {
  const frames = tryReplay(record, index);
  if (!Array.isArray(frames)) return frames;
  const { moves, scores } = at(record.rounds, index);
  const actual = at(frames, moves.length).state.scores[index];
  if (!actual) return fault(index, moves.length, 'The moves stop before the round is over.');
  const wrongScore = difference('score', scores, actual);
  return wrongScore ? fault(index, null, wrongScore) : null;
}

function firstFault(record: GameRecord): Fault | null {
  const { set, rules, seats, rounds, totals } = record;
  const playable = resolveRules(set, seats.length, rules);
  if (!playable.ok) return fault(null, null, playable.refusal.message);
  const played = Math.min(rounds.length, rules.rounds);
  for (let index = 0; index < played; index++) {
    const found = faultInRound(record, index);
    if (found) return found;
  }
  if (rounds.length !== rules.rounds) {
    const promised = counted(rules.rounds, 'round');
    return fault(played, null, `The rules say ${promised}, but the record has ${rounds.length}.`);
  }
  const scores = rounds.map((round) => round.scores);
  const wrongTotal = difference('total', totals, totalsOf(scores, seats.length));
  return wrongTotal ? fault(null, null, wrongTotal) : null;
}

/** Checks data from outside by playing every move again, and names the first thing wrong. */
export function verifyRecord(data: unknown): Verdict {
  const record = shapeOfRecord(data);
  if ('reason' in record) return record;
  return firstFault(record) ?? { valid: true, record };
}
