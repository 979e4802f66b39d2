import { puzzleSentence } from '../../../set/puzzle/sentences.ts';
import type { PuzzleEvent, PuzzleTypes } from '../../../set/puzzle/types.ts';
import type { TableLink } from '../../play/link.ts';
import { useNewEvents } from '../../play/use-events.ts';
import { announce } from '../../shell/Announcer.tsx';
import { playSound } from '../../shell/sound.ts';
import { flyTo } from '../board/motion.ts';
import { audienceOf } from '../table/link.ts';
import type { Play } from '../table/use-play.ts';
import { slotElement } from './Slots.tsx';

/** In a larger race, hearing of every set would leave no quiet in which to read the cards. */
const SMALL_RACE = 5;

function isNews({ type }: PuzzleEvent, seats: number): boolean {
  return type === 'found' ? seats <= SMALL_RACE : type !== 'wrong' && type !== 'repeated';
}

function answer(event: PuzzleEvent, sentence: string, play: Play): void {
  switch (event.type) {
    case 'found':
      play.say({ text: `A set! ${event.left} to go.`, tone: 'good' });
      flyTo(slotElement(event.slot), event.cards ?? []);
      playSound(event.left > 0 ? 'right' : 'finish');
      break;
    case 'repeated':
      play.say({ text: sentence, slot: event.slot });
      playSound('clack');
      break;
    case 'wrong':
      play.rebuke(event.cards ?? [], sentence);
      break;
    default:
      play.say(null);
  }
}

/** Answers each event in words, sound and motion. */
export function useCommentary(link: TableLink<PuzzleTypes>, play: Play): void {
  useNewEvents(link, (events) => {
    const audience = audienceOf(link);
    for (const { event } of events) {
      const sentence = puzzleSentence(event, audience);
      const isMine = 'seat' in event && event.seat === audience.you;
      if (isMine) answer(event, sentence, play);
      if (isMine || isNews(event, link.config.seats)) announce(sentence);
    }
  });
}
