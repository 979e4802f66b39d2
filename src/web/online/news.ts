import { type Signal, untracked, useSignal, useSignalEffect } from '@preact/signals';
import type { Note } from '../../protocol/replies.ts';
import { pageVisible } from '../play/visibility.ts';
import { bookmarkOf, moveBookmark } from './bookmarks-slot.ts';
import type { Session } from './session.ts';

/** The events from `from` up to, but not including, `to`. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** The events that came while this player's screen was off, hidden, closed or out of touch. */
export function useMissed(session: Session): Signal<Stretch | null> {
  const missed = useSignal<Stretch | null>(null);
  const wasPresent = useSignal(false);
  useSignalEffect(() => {
    const to = session.game.value?.events.length;
    const isPresent = pageVisible.value && session.line.state.value === 'live';
    untracked(() => {
      if (isPresent && to !== undefined) {
        const seen = bookmarkOf(session.code)?.events;
        // The deal is no news to someone who has only just reached the table.
        if (!wasPresent.value && seen && seen < to) {
          missed.value = { from: missed.value?.from ?? seen, to };
        }
        if (seen !== to) moveBookmark(session.code, { events: to });
      }
      wasPresent.value = isPresent;
    });
  });
  return missed;
}

/** Whether a note is worth calling this person's attention to. */
function isNews({ type, member }: Note, you: string | undefined): boolean {
  return type === 'chat'
    ? member !== you
    : type !== 'table' && (type !== 'joined' || member !== you);
}

export function unreadNotes(session: Session): Note[] {
  const first = bookmarkOf(session.code)?.notes ?? 0;
  const you = session.room.value?.you.member;
  return session.notes.value.filter((note) => note.n >= first && isNews(note, you));
}

/** Counts every note as read for as long as the calling component is in sight. */
export function useReading(session: Session): void {
  useSignalEffect(() => {
    const last = session.notes.value.at(-1);
    if (last && pageVisible.value) moveBookmark(session.code, { notes: last.n + 1 });
  });
}
