import { capitalised, counted } from '../../../core/words.ts';
import type { ClassicView } from '../../../set/classic/types.ts';
import { VARIANTS } from '../../../set/classic/variants.ts';
import {
  type Audience,
  clockTime,
  hintSentence,
  slips,
  winnerSentence,
} from '../../../set/phrases.ts';
import { winnersOf } from '../../../set/ranking.ts';

export function prompt({ seat, startedAt, hint, config, layout }: ClassicView): string {
  if (startedAt === null) return 'Dealing…';
  if (seat === null) return 'You are watching.';
  if (hint) return hintSentence(hint);
  if (VARIANTS[config.variant].claimSize === 4) return 'Find two pairs that need the same card.';
  return layout.previous.length > 0
    ? 'Find a set that uses one card of the last.'
    : 'Find a set. Tap three cards.';
}

export function detail({ config: { variant, target }, players }: ClassicView): string {
  if (players.some(({ hints }) => hints > 0)) return 'With hints, so no record.';
  const length = target ? `, first to ${counted(target, 'set')}` : ', through the whole deck';
  return `${VARIANTS[variant].title}${length}.`;
}

export function outcome(view: ClassicView, audience: Audience): { title: string; summary: string } {
  const { seat, players, ranking, end } = view;
  const mine = seat === null ? undefined : players[seat];
  const time = clockTime(end?.elapsed ?? 0);
  const why = { 'no-sets': 'No sets are left.', stopped: 'The game was ended early.', target: '' }[
    end?.reason ?? 'target'
  ];
  if (mine && players.length === 1) {
    return {
      title: `${counted(mine.score, 'set')} in ${time}`,
      summary: `${why} ${capitalised(slips(mine))}.`,
    };
  }
  const isTied = ranking[0]?.score && ranking[0].score === ranking[1]?.score;
  const tie = isTied ? 'A tie goes to whoever reached the score first.' : '';
  const tally = mine
    ? `You found ${counted(mine.score, 'set')} in ${time}, with ${slips(mine)}.`
    : '';
  return {
    title: winnerSentence(winnersOf(ranking)[0], audience),
    summary: `${why} ${tie} ${tally}`,
  };
}
