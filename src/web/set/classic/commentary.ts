import { useRef } from 'preact/hooks';
import type { Cast } from '../../../core/manifest.ts';
import { type Card, cardName } from '../../../set/card.ts';
import { classicSentence } from '../../../set/classic/sentences.ts';
import type { ClassicEvent, ClassicTypes, ClassicView } from '../../../set/classic/types.ts';
import { VARIANTS } from '../../../set/classic/variants.ts';

import { hintSentence, subject } from '../../../set/wording.ts';
import * as t from '../../../words/compiled/text/set/classic.ts';
import * as table from '../../../words/compiled/text/set/table.ts';
import * as variants from '../../../words/compiled/text/set/variants.ts';
import { castOf, type TableLink, useNewEvents } from '../../play/link.ts';
import { announce } from '../../shell/Announcer.tsx';
import { playSound } from '../../shell/sound.ts';
import { flyTo } from '../board/motion.ts';
import type { Play } from '../table/use-play.ts';
import { lastSetElement } from './Piles.tsx';

export function prompt({ seat, startedAt, hint, config, layout }: ClassicView): string {
  if (startedAt === null) return table.dealing;
  if (seat === null) return t.watching;
  if (hint) return hintSentence(hint);
  if (VARIANTS[config.variant].claimSize === 4) return t.findUltra;
  return layout.previous.length > 0 ? t.findChain : t.find;
}

export function detail({ config: { variant, target }, players }: ClassicView): string {
  if (players.some(({ hints }) => hints > 0)) return table.hinted;
  return t.detail({ variant: variants.title({ variant }), target: target ?? 0 });
}

function showFind(event: Extract<ClassicEvent, { type: 'found' }>, cast: Cast, play: Play): void {
  const isMine = event.seat === cast.you;
  const text = t.found({ ...subject(event.seat, cast), extra: event.extra > 0 });
  play.drop(event.cards);
  play.say(isMine ? { text, tone: 'good' } : { text });
  flyTo(lastSetElement(), event.cards);
  playSound(isMine ? 'right' : 'clack');
}

/** Answers each event in words, sound and motion. */
export function useCommentary(link: TableLink<ClassicTypes>, play: Play): void {
  const known = useRef<readonly Card[]>(link.snapshot.peek().view.layout.cards);
  useNewEvents(link, (events) => {
    const cast = castOf(link.players.value, link.seat.value);
    for (const { event } of events) {
      if (event.type === 'wrong' && event.seat !== cast.you) continue;
      announce(classicSentence(event, cast));
      if (event.type === 'found') showFind(event, cast, play);
      // On screen, the wait is counted down over the cards instead.
      if (event.type === 'wrong')
        play.rebuke(event.cards, classicSentence({ ...event, lockMs: 0 }, cast));
      if (event.type === 'hinted') play.say(null);
      if (event.type === 'ended') playSound('finish');
    }
    const { layout, end } = link.snapshot.peek().view;
    const fresh = layout.cards.filter((card) => !known.current.includes(card));
    known.current = layout.cards;
    if (fresh.length > 0 && !end) announce(t.newCards({ cards: fresh.map(cardName) }));
  });
}
