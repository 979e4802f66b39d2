import { puzzleSentence } from '../../../set/puzzle/sentences.ts';
import type { PuzzleEvent, PuzzleTypes, PuzzleView } from '../../../set/puzzle/types.ts';
import { hintSentence } from '../../../set/wording.ts';
import * as t from '../../../words/compiled/text/set/puzzle.ts';
import * as table from '../../../words/compiled/text/set/table.ts';
import { castOf, type TableLink, useNewEvents } from '../../play/link.ts';
import { announce } from '../../shell/Announcer.tsx';
import { playSound } from '../../shell/sound.ts';
import { flyTo } from '../board/motion.ts';
import type { Play } from '../table/use-play.ts';
import { slotElement } from './Slots.tsx';

export function prompt({ seat, hint, total, found, cards }: PuzzleView): string {
  if (cards.length === 0) return table.dealing;
  if (seat === null) return t.watching;
  if (hint) return hintSentence(hint);
  if (found.length === 0) return t.find({ sets: total });
  return t.toGo({ sets: total - found.length });
}

/** The rule stands here until it has been used, unless the player asked for a difficulty. */
export function detail(
  { seat, solvers, practice, difficulty, found }: PuzzleView,
  config: PuzzleTypes['config'],
): string {
  if (practice) return t.practice;
  if (seat !== null && solvers[seat]?.hints) return table.hinted;
  if (found.length === 0 && !config.difficulty) return t.rule;
  return difficulty ? t.estimate({ grade: difficulty }) : '';
}

/** In a larger race, hearing of every set would leave no quiet in which to read the cards. */
const SMALL_RACE = 5;

function isNews({ type }: PuzzleEvent, seats: number): boolean {
  return type === 'found' ? seats <= SMALL_RACE : type !== 'wrong' && type !== 'repeated';
}

function answer(event: PuzzleEvent, sentence: string, play: Play): void {
  switch (event.type) {
    case 'found':
      play.say({ text: t.found({ left: event.left }), tone: 'good' });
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
    const cast = castOf(link.players.value, link.seat.value);
    for (const { event } of events) {
      const sentence = puzzleSentence(event, cast);
      const isMine = 'seat' in event && event.seat === cast.you;
      if (isMine) answer(event, sentence, play);
      if (isMine || isNews(event, link.config.seats)) announce(sentence);
    }
  });
}
