import './chat.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Refusal } from '../../core/result.ts';
import type { Note } from '../../protocol/replies.ts';
import { readChat } from '../../protocol/typed.ts';
import { Problem } from './Attempt.tsx';
import { useReading } from './news.ts';
import type { Visit } from './visit.ts';

/** How near the bottom, in pixels, a reader counts as following along. */
const FOLLOWING = 40;

function timeOf(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ day: 'numeric', month: 'short' } as const);
  return new Date(at).toLocaleString(undefined, { ...day, hour: 'numeric', minute: '2-digit' });
}

function Said({ note, you }: { readonly note: Note; readonly you: string }): JSX.Element {
  if (note.type !== 'chat') return <p class="chat-news">{note.text}</p>;
  return (
    <p class={note.member === you ? 'chat-line yours' : 'chat-line'}>
      <span class="chat-who">
        <bdi>{note.name}</bdi> <time>{timeOf(note.at)}</time>
      </span>{' '}
      <bdi>{note.text}</bdi>
    </p>
  );
}

export function Chat({ visit: { session, room } }: { readonly visit: Visit }): JSX.Element {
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
    const line = { text: typed.value };
    draft.value = '';
    isFollowing.current = true;
    unsent.value = [...unsent.value, line];
    const reply = await session.send('chat', line);
    unsent.value = unsent.value.filter((other) => other !== line);
    if (reply.ok) return;
    refusal.value = reply.refusal;
    draft.value = `${line.text} ${draft.value}`.trim();
  };

  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long chat must scroll by keyboard. */}
      <div class="chat-log" role="log" aria-label="Chat" tabIndex={0} ref={log} onScroll={onScroll}>
        {notes.map((note) => (
          <Said key={note.n} note={note} you={room.you.member} />
        ))}
        {unsent.value.map(({ text }) => (
          <p key={text} class="chat-line yours unsent" aria-hidden="true">
            <span class="chat-who">Sending…</span> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <Problem refusal={refusal.value} />
      <form onSubmit={say}>
        <input
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          enterkeyhint="send"
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Send
        </button>
      </form>
    </div>
  );
}
