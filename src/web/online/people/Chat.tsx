import './chat.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import type { Note } from '../../../protocol/replies.ts';
import { readChat } from '../../../protocol/typed.ts';
import * as t from '../../../words/compiled/text/online/chat.ts';
import { useReading } from '../client/bookmarks.ts';
import type { OnlineTable } from '../client/session.ts';
import { Problem } from '../parts/forms.tsx';

/** How near the bottom, in pixels, a reader counts as following along. */
const FOLLOWING = 40;
const TOAST_MS = 5000;

function timeOf(ms: number): string {
  const at = new Date(ms);
  return at.toDateString() === new Date().toDateString() ? t.time({ at }) : t.dayAndTime({ at });
}

function ChatEntry({ note, you }: { readonly note: Note; readonly you: string }): JSX.Element {
  if (note.type !== 'chat') return <p class="online-chat-note">{note.text}</p>;
  return (
    <p class="online-chat-message" data-yours={note.member === you}>
      <span class="online-chat-who">
        <bdi>{note.name}</bdi> <time>{timeOf(note.at)}</time>
      </span>{' '}
      <bdi>{note.text}</bdi>
    </p>
  );
}

export function Chat({ table: { session, room } }: { readonly table: OnlineTable }): JSX.Element {
  const notes = session.notes.value;
  const { draft } = session;
  useReading(session);
  const unsent = useSignal<readonly { readonly text: string }[]>([]);
  const refusal = useSignal<Refusal | null>(null);
  const log = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [notes, unsent.value]);

  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }): void => {
    isFollowing.current = box.scrollHeight - box.scrollTop - box.clientHeight < FOLLOWING;
  };
  const say = async (event: Event): Promise<void> => {
    event.preventDefault();
    const typed = readChat(draft.value);
    refusal.value = typed.ok ? null : typed.refusal;
    if (!typed.ok) return;
    const message = { text: typed.value };
    draft.value = '';
    isFollowing.current = true;
    unsent.value = [...unsent.value, message];
    const reply = await session.send('chat', message);
    unsent.value = unsent.value.filter((other) => other !== message);
    if (reply.ok) return;
    refusal.value = reply.refusal;
    draft.value = `${message.text} ${draft.value}`.trim();
  };

  return (
    <div class="online-chat">
      <div
        class="online-chat-log"
        role="log"
        aria-label={t.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long chat must scroll by keyboard.
        tabIndex={0}
        ref={log}
        onScroll={onScroll}
      >
        {notes.map((note) => (
          <ChatEntry key={note.n} note={note} you={room.you.member} />
        ))}
        {unsent.value.map(({ text }) => (
          <p
            key={text}
            class="online-chat-message"
            data-yours="true"
            data-unsent="true"
            aria-hidden="true"
          >
            <span class="online-chat-who">{t.sending}</span> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <Problem refusal={refusal.value} />
      <form onSubmit={say}>
        <input
          aria-label={t.message}
          placeholder={t.placeholder}
          autocomplete="off"
          enterkeyhint="send"
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {t.send}
        </button>
      </form>
    </div>
  );
}

/** The words of the newest note, for a few seconds after it arrives. */
export function useToast(newest: Note | undefined): string | null {
  const words = useSignal<string | null>(null);
  const alreadyThere = useRef(newest?.n);
  useEffect(() => {
    words.value = null;
    if (!newest || newest.n === alreadyThere.current) return;
    const { type, name, text } = newest;
    words.value = type === 'chat' ? t.said({ name: name ?? '', text }) : text;
    const timer = setTimeout(() => (words.value = null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [newest?.n]);
  return words.value;
}

interface ToastProps {
  readonly words: string;
  readonly onOpen: () => void;
}

/** For eyes and fingers only: the note is spoken anyway, and the keyboard has its own way to it. */
export function Toast({ words, onOpen }: ToastProps): JSX.Element {
  return (
    <p class="online-toast" aria-hidden="true" onClick={onOpen}>
      {words}
    </p>
  );
}
