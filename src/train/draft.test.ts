import { expect, test } from 'vitest';
import { actionText, opening, tiles, trainsText } from '../../test/support/train-notation.ts';
import { confirmation, draftOf } from './draft.ts';
import { mexicanTrain } from './game.ts';
import { legalActions } from './legal.ts';
import type { TrainView } from './types.ts';

const dealt = opening('6-5 5-2 2-2 5-1 1-0 | 6-1 0-0');
const sent = (view: TrainView, row: string) =>
  confirmation(draftOf(view, tiles(row)))
    .map(actionText)
    .join(' ');

test('a draft shows what the table will, and ends with a pass', () => {
  expect(draftOf(dealt.view, tiles('6-5 5-2')).view).toEqual(dealt.after('6-5>0 5-2>0').view);
  expect(sent(dealt.view, '6-5 5-2')).toBe('6-5>0 5-2>0 pass');
});

test('a draft of the whole hand waits to be confirmed, and needs no pass', () => {
  const short = opening('6-5 5-2 | 0-0');
  const { view } = draftOf(short.view, tiles('6-5 5-2'));
  expect([trainsText(view.board!.trains), view.hand]).toEqual(['6-5 5-2 |  | ', []]);
  expect(legalActions(view)).toEqual([{ type: 'pass' }]);
  expect(sent(short.view, '6-5 5-2')).toBe('6-5>0 5-2>0');
});

test.each([
  ['some of it', '6-5>0', '5-2>0 2-2>0 pass'],
  ['all of it', '6-5>0 5-2>0 2-2>0', 'pass'],
  ['some of it, and then another tile', '6-5>0 5-1>0', 'pass'],
])('a draft goes on from where a timer has played %s', (_, played, rest) => {
  expect(sent(dealt.after(played).view, '6-5 5-2 2-2')).toBe(rest);
});

test('a draft lays nothing that does not fit, out of turn, or after the opening', () => {
  expect(draftOf(dealt.view, tiles('5-2 6-5')).plays).toEqual([]);
  expect(draftOf(mexicanTrain.view(dealt.state, 1), tiles('6-1')).plays).toEqual([]);
  const later = dealt.after('6-5>0 pass 6-1>1 pass').view;
  expect(draftOf(later, tiles('6-5 5-2'))).toEqual({ plays: [], view: later });
});
