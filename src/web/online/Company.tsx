import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Note } from '../../protocol/replies.ts';
import { announce } from '../shell/Announcer.tsx';
import { BarActions, BarButton } from '../shell/Bar.tsx';
import { Dialog } from '../shell/Dialog.tsx';
import { Choice } from '../shell/fields.tsx';
import { AlertsOffer } from './AlertsOffer.tsx';
import { Chat } from './Chat.tsx';
import { Invite } from './Invite.tsx';
import { RulesInShort } from './LobbyRules.tsx';
import { unreadNotes } from './news.ts';
import { People } from './People.tsx';
import { TablePace } from './TablePace.tsx';
import type { Visit } from './visit.ts';

const GLIMPSE_MS = 5000;
const TITLES = { people: 'People', chat: 'Chat', table: 'Table' } as const;
type Part = keyof typeof TITLES;

interface Props {
  readonly visit: Visit;
}

const wordsOf = ({ type, name, text }: Note): string =>
  type === 'chat' ? `${name}: ${text}` : text;

/** The newest unread note, for a few seconds after it arrives. */
function useGlimpse(newest: Note | undefined): string | null {
  const words = useSignal<string | null>(null);
  const last = useRef(newest?.n);
  useEffect(() => {
    words.value = null;
    if (!newest || newest.n === last.current) return;
    words.value = wordsOf(newest);
    announce(words.value);
    const timer = setTimeout(() => (words.value = null), GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [newest?.n]);
  return words.value;
}

function AboutTable({ visit }: Props): JSX.Element {
  return (
    <>
      <RulesInShort visit={visit} />
      <TablePace visit={visit} />
      <h3>Invite someone to watch</h3>
      <Invite visit={visit} />
      <p class="help">This table is kept until nobody has played for {visit.info.keepDays} days.</p>
    </>
  );
}

/** People, chat and the table's settings, behind the bar's buttons until they are asked for. */
export function Company({ visit }: Props): JSX.Element {
  const open = useSignal<Part | null>(null);
  const unread = unreadNotes(visit.session);
  const glimpse = useGlimpse(open.value === 'chat' ? undefined : unread.at(-1));
  const count = unread.length > 0 && (
    <span class="company-count">
      {unread.length}
      <span class="visually-hidden"> unread</span>
    </span>
  );
  const show = (part: Part | null) => (): void => {
    open.value = part;
  };
  return (
    <>
      <BarActions>
        <span class="company-button narrow">
          <BarButton
            icon="chat"
            label="People and chat"
            onClick={show(count ? 'chat' : 'people')}
          />
          {count}
        </span>
        <span class="company-button wide">
          <BarButton icon="people" label="People" onClick={show('people')} />
          <BarButton icon="chat" label="Chat" onClick={show('chat')} />
          {count}
        </span>
      </BarActions>
      {glimpse && !open.value && (
        <p class="company-glimpse" aria-hidden="true">
          {glimpse}
        </p>
      )}
      {open.value && (
        <Dialog title="At the table" onClose={show(null)}>
          <div class="stack company">
            <Choice<Part>
              label="Show"
              options={Object.entries(TITLES).map(([value, label]) => ({
                value: value as Part,
                label,
              }))}
              value={open.value}
              onChange={(part) => (open.value = part)}
            />
            {open.value === 'people' && <People visit={visit} />}
            {open.value === 'people' && <AlertsOffer />}
            {open.value === 'chat' && <Chat visit={visit} />}
            {open.value === 'table' && <AboutTable visit={visit} />}
          </div>
        </Dialog>
      )}
    </>
  );
}
