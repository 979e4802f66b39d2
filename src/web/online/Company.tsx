import './company.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../shell/Announcer.tsx';
import { BarActions, BarButton } from '../shell/Bar.tsx';
import { Choice } from '../shell/fields.tsx';
import { AlertsOffer } from './AlertsOffer.tsx';
import { callOf } from './alerts.ts';
import { Chat } from './Chat.tsx';
import { Glimpse, useGlimpse } from './Glimpse.tsx';
import { Invite } from './Invite.tsx';
import { RulesInShort } from './LobbyRules.tsx';
import { unreadNotes } from './news.ts';
import { People } from './People.tsx';
import { SideSheet } from './SideSheet.tsx';
import { TablePace } from './TablePace.tsx';
import type { Visit } from './visit.ts';

const PARTS = ['People', 'Chat', 'Table'] as const;
type Part = (typeof PARTS)[number];

interface Props {
  readonly visit: Visit;
}

function Count({ unread }: { readonly unread: number }): JSX.Element | null {
  if (unread === 0) return null;
  return (
    <span class="company-count">
      {unread}
      <span class="visually-hidden"> unread</span>
    </span>
  );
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
  const unread = open.value === 'Chat' ? [] : unreadNotes(visit.session);
  const glimpse = useGlimpse(unread.at(-1));
  useEffect(() => void (glimpse && announce(glimpse)), [glimpse]);
  const show = (part: Part | null): void => {
    open.value = part;
  };
  const likeliest = unread.length > 0 ? 'Chat' : 'People';
  return (
    <>
      <BarActions>
        <span class="company-button narrow">
          <BarButton icon="chat" label="People and chat" onClick={() => show(likeliest)} />
          <Count unread={unread.length} />
        </span>
        <span class="company-button wide">
          <BarButton icon="people" label="People" onClick={() => show('People')} />
        </span>
        <span class="company-button wide">
          <BarButton icon="chat" label="Chat" onClick={() => show('Chat')} />
          <Count unread={unread.length} />
        </span>
      </BarActions>
      {glimpse && !open.value && <Glimpse words={glimpse} onOpen={() => show('Chat')} />}
      {open.value && (
        <SideSheet title={callOf(visit.session) ?? 'At the table'} onClose={() => show(null)}>
          <div class="stack company">
            <Choice<Part>
              label="Show"
              options={PARTS.map((value) => ({ value, label: value }))}
              value={open.value}
              onChange={show}
            />
            {open.value === 'People' && <People visit={visit} />}
            {open.value === 'People' && <AlertsOffer />}
            {open.value === 'Chat' && <Chat visit={visit} />}
            {open.value === 'Table' && <AboutTable visit={visit} />}
          </div>
        </SideSheet>
      )}
    </>
  );
}
