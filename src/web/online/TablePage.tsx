import './online.css';
import { computed, effect, signal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import type { Refusal } from '../../core/result.ts';
import { readCode } from '../../protocol/codes.ts';
import { currentRoute, href } from '../shell/address.ts';
import { fetchLazyParts, LoadFailed } from '../shell/lazy.tsx';
import { Page } from '../shell/Page.tsx';
import { Problem } from './Attempt.tsx';
import { watchTurn } from './alerts.ts';
import { Door } from './Door.tsx';
import { type Kit, loadKit } from './games.ts';
import { JoinByCode } from './JoinByCode.tsx';
import { LineStrip } from './LineStrip.tsx';
import { Lobby } from './Lobby.tsx';
import { NeedsServer } from './NeedsServer.tsx';
import { keepBookmarkInNotes, watchMissed } from './news.ts';
import { Playing } from './Playing.tsx';
import { refreshServerInfo, serverInfo } from './server-info.ts';
import { Session } from './session.ts';
import { takeTabToken } from './tab.ts';
import { GAME_TITLES } from './titles.ts';

function codeInAddress(): string {
  const written = currentRoute().replace(/^t\/?/, '');
  try {
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

function NoTable({ refusal }: { readonly refusal: Refusal }): JSX.Element {
  return (
    <section class="paper stack online-sheet">
      <h2>That table was not found</h2>
      <Problem refusal={refusal} />
      <JoinByCode first={codeInAddress()} />
      <a class="button quiet" href={href('friends')}>
        Start a new table
      </a>
    </section>
  );
}

function tableScreen(session: Session): () => JSX.Element {
  const gameId = computed(() => session.room.value?.game ?? session.outside.value?.preview?.game);
  const loaded = signal<Kit | null | undefined>(undefined);
  const hasGame = computed(() => session.game.value !== null);
  const alert = watchTurn(session);
  const missed = watchMissed(session);
  keepBookmarkInNotes(session);
  // The game's scripts load while a newcomer is still typing their name.
  effect(() => {
    if (gameId.value) void loadKit(gameId.value).then((kit) => (loaded.value = kit));
  });
  effect(() => {
    if (serverInfo.value === 'static') session.line.close();
  });
  // Over plain http there is no offline copy, so a sheet first opened in an outage could not load.
  const isConnected = (): boolean => session.line.state.value === 'live';
  effect(() => {
    if (loaded.value && isConnected()) void untracked(() => fetchLazyParts(isConnected));
  });
  // The clean-up runs when the line is back.
  effect(() => (session.line.state.value === 'lost' ? refreshServerInfo : undefined));

  function Inside(): JSX.Element {
    const [info, room, kit] = [serverInfo.value, session.room.value, loaded.value];
    const outside = session.outside.value;
    if (outside?.preview) return <Door session={session} {...outside} />;
    if (outside) return <NoTable refusal={outside.lost} />;
    if (typeof info === 'string') return <NeedsServer absence={info} />;
    if (kit === null) return <LoadFailed />;
    if (!info || !room || !kit) return <p class="online-wait">Finding your table…</p>;
    const visit = { session, room, kit, info };
    return hasGame.value ? <Playing visit={visit} missed={missed} /> : <Lobby visit={visit} />;
  }

  return () => (
    <Page
      title={gameId.value ? GAME_TITLES[gameId.value] : 'Play with friends'}
      alert={alert.value}
      Rules={loaded.value?.Rules}
      fill={hasGame.value && !!loaded.value}
    >
      {typeof serverInfo.value !== 'string' && <LineStrip line={session.line} />}
      <Inside />
    </Page>
  );
}

const token = takeTabToken();
const code = readCode(codeInAddress());
// A private link opened in a tab already at its table changes nothing but the fragment.
addEventListener('hashchange', () => location.reload());

export const TablePage = code.ok
  ? tableScreen(new Session(code.value, token))
  : (): JSX.Element => (
      <Page title="Play with friends">
        <NoTable refusal={code.refusal} />
      </Page>
    );
