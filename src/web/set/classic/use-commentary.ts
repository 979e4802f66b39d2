import { useRef } from 'preact/hooks';
import type { Card } from '../../../set/card.ts';
import { classicSentence } from '../../../set/classic/sentences.ts';
import type { ClassicEvent, ClassicTypes } from '../../../set/classic/types.ts';
import { type Audience, cardList, nameOf } from '../../../set/phrases.ts';
import type { TableLink } from '../../play/link.ts';
import { useNewEvents } from '../../play/use-events.ts';
import { announce } from '../../shell/Announcer.tsx';
import { playSound } from '../../shell/sound.ts';
import { flyTo } from '../board/motion.ts';
import { audienceOf } from '../table/link.ts';
import type { Play } from '../table/use-play.ts';
import { lastSetElement } from './Piles.tsx';

function showFind(
  event: Extract<ClassicEvent, { type: 'found' }>,
  audience: Audience,
  play: Play,
): void {
  const isMine = event.seat === audience.you;
  const news = isMine ? 'A set!' : `${nameOf(event.seat, audience)} found a set.`;
  const text = event.extra > 0 ? `${news} Then there was none, so here are more cards.` : news;
  play.drop(event.cards);
  play.say(isMine ? { text, tone: 'good' } : { text });
  flyTo(lastSetElement(), event.cards);
  playSound(isMine ? 'right' : 'clack');
}

/** Answers each event in words, sound and motion. */
export function useCommentary(link: TableLink<ClassicTypes>, play: Play): void {
  const known = useRef<readonly Card[]>(link.snapshot.peek().view.layout.cards);
  useNewEvents(link, (events) => {
    const audience = audienceOf(link);
    for (const { event } of events) {
      if (event.type === 'wrong' && event.seat !== audience.you) continue;
      announce(classicSentence(event, audience));
      if (event.type === 'found') showFind(event, audience, play);
      // On screen, the wait is counted down over the cards instead.
      if (event.type === 'wrong')
        play.rebuke(event.cards, classicSentence({ ...event, lockMs: 0 }, audience));
      if (event.type === 'hinted') play.say(null);
      if (event.type === 'ended') playSound('finish');
    }
    const { layout, end } = link.snapshot.peek().view;
    const fresh = layout.cards.filter((card) => !known.current.includes(card));
    known.current = layout.cards;
    if (fresh.length > 0 && !end) announce(`New on the table: ${cardList(fresh)}.`);
  });
}
