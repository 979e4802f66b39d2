import { useEffect } from 'preact/hooks';
import { type Cast, eventSentence } from '../../../train/sentences.ts';
import type { TrainEvent, TrainTypes } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { useNewEvents } from '../../play/link.ts';
import { announce } from '../../shell/Announcer.tsx';
import { playSound } from '../../shell/sound.ts';

const SOUNDS: Partial<Record<TrainEvent['type'], Parameters<typeof playSound>[0]>> = {
  played: 'clack',
  drew: 'tap',
  'round-ended': 'right',
  'game-ended': 'finish',
};

/** Speaks and sounds each move, and then `prompt` whenever the viewer has something to do. */
export function useCommentary(link: TableLink<TrainTypes>, cast: Cast, prompt: string): void {
  useNewEvents(link, (fresh) => {
    announce(fresh.map(({ event, by }) => eventSentence(event, cast, by)).join(' '));
    const sound = fresh.map(({ event }) => SOUNDS[event.type]).findLast(Boolean);
    if (sound && !document.hidden) playSound(sound);
  });
  const { status, view, activeSince } = link.snapshot.value;
  const mine = status.phase === 'playing' && status.active[0] === view.seat;
  useEffect(() => {
    if (mine) announce(prompt);
  }, [mine, prompt, activeSince]);
  useEffect(() => {
    if (mine && !document.hidden) playSound('turn');
  }, [mine, activeSince]);
}
