import './glimpse.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Note } from '../../protocol/replies.ts';

const GLIMPSE_MS = 5000;

/** The words of the newest note, for a few seconds after it arrives. */
export function useGlimpse(newest: Note | undefined): string | null {
  const words = useSignal<string | null>(null);
  const alreadyThere = useRef(newest?.n);
  useEffect(() => {
    words.value = null;
    if (!newest || newest.n === alreadyThere.current) return;
    words.value = newest.type === 'chat' ? `${newest.name}: ${newest.text}` : newest.text;
    const timer = setTimeout(() => (words.value = null), GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [newest?.n]);
  return words.value;
}

interface Props {
  readonly words: string;
  readonly onOpen: () => void;
}

/** For eyes and fingers only: the note is spoken anyway, and the keyboard has its own way to it. */
export function Glimpse({ words, onOpen }: Props): JSX.Element {
  return (
    <p class="glimpse" aria-hidden="true" onClick={onOpen}>
      {words}
    </p>
  );
}
