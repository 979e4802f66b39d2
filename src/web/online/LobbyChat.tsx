import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { AlertsOffer } from './AlertsOffer.tsx';
import { Chat } from './Chat.tsx';
import { Glimpse, useGlimpse } from './Glimpse.tsx';
import type { Visit } from './visit.ts';

/** The chat is often below the fold, so what others say also shows at the top of the screen. */
export function LobbyChat({ visit }: { readonly visit: Visit }): JSX.Element {
  const { session, room } = visit;
  const box = useRef<HTMLElement>(null);
  const inSight = useSignal(true);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => (inSight.value = entries.at(-1)?.isIntersecting ?? true),
      { threshold: 0.75 },
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const glimpse = useGlimpse(
    session.notes.value.findLast(
      ({ type, member }) => type === 'chat' && member !== room.you.member,
    ),
  );
  return (
    <section ref={box} class="paper stack">
      <h2>Chat</h2>
      <Chat visit={visit} />
      <AlertsOffer />
      {glimpse && !inSight.value && (
        <Glimpse words={glimpse} onOpen={() => box.current?.scrollIntoView()} />
      )}
    </section>
  );
}
