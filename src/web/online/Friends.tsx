import './online.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { secureRandom } from '../../core/random.ts';
import { type Result, refuse } from '../../core/result.ts';
import { newToken } from '../../protocol/codes.ts';
import { GAME_IDS, type GameId } from '../../protocol/games.ts';
import { PACES } from '../play/paces.ts';
import { Page } from '../shell/Page.tsx';
import { preferences } from '../shell/preferences.ts';
import { Problem, useAttempt } from './Attempt.tsx';
import { connect } from './connect.ts';
import { GamePicker } from './GamePicker.tsx';
import { loadKit } from './games.ts';
import { JoinByCode } from './JoinByCode.tsx';
import { LineStrip } from './LineStrip.tsx';
import type { Line } from './line.ts';
import { NameField, takeName } from './NameField.tsx';
import { NeedsServer } from './NeedsServer.tsx';
import { rememberPlace } from './places-slot.ts';
import { serverInfo } from './server-info.ts';
import { goToTable } from './tab.ts';
import YourTables from './YourTables.tsx';

/** Someone who asked for a game has come to host it. Anyone else may have a code in hand. */
const askedFor = GAME_IDS.find((id) => id === new URLSearchParams(location.search).get('game'));

async function makeTable(line: Line, game: GameId, typed: string): Promise<Result<unknown>> {
  const name = takeName(typed);
  if (!name.ok) return name;
  const kit = await loadKit(game);
  if (!kit) return refuse('not-loaded', 'The game did not load. Reload this page to try again.');
  const token = newToken(secureRandom());
  const config = kit.configFor(kit.game.seats.min);
  const paceMs = PACES.steady;
  const made = await line.request('create', { token, name: name.value, game, config, paceMs });
  if (!made.ok) return made;
  rememberPlace({ code: made.value.code, token, seated: true });
  goToTable(made.value.code, token);
  // The button stays busy while the page goes, or a second tap would make a second table.
  return new Promise(() => {});
}

function NewTable({ first }: { readonly first: GameId }): JSX.Element {
  const line = useMemo(connect, []);
  const game = useSignal(first);
  const name = useSignal(preferences.value.name);
  const attempt = useAttempt();
  const make = (event: Event): void => {
    event.preventDefault();
    void attempt.run(() => makeTable(line, game.value, name.value));
  };
  return (
    <form class="paper stack" onSubmit={make}>
      <h2>Start a table</h2>
      <GamePicker game={game.value} onChange={(chosen) => (game.value = chosen)} />
      <NameField name={name} />
      <Problem refusal={attempt.refusal} />
      <LineStrip line={line} />
      <button type="submit" class="button primary large" aria-disabled={attempt.busy}>
        Make the table
      </button>
      <p class="help">You get a link to send. Nobody needs an account.</p>
    </form>
  );
}

export function Friends(): JSX.Element {
  const info = serverInfo.value;
  return (
    <Page title="Play with friends">
      {typeof info === 'string' && <NeedsServer absence={info} />}
      {typeof info === 'object' && info && (
        <div class="online-columns">
          {askedFor && <NewTable first={askedFor} />}
          <div class="stack">
            <section class="paper stack">
              <h2>Join a table</h2>
              <JoinByCode />
            </section>
            <YourTables />
          </div>
          {!askedFor && <NewTable first="mexican-train" />}
        </div>
      )}
    </Page>
  );
}
