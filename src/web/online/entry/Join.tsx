import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Refusal } from '../../../core/result.ts';
import { readCode } from '../../../protocol/codes.ts';
import { tokenIn } from '../../../protocol/links.ts';
import type { Preview } from '../../../protocol/replies.ts';
import * as t from '../../../words/compiled/text/online/entry.ts';
import { href } from '../../shell/address.ts';
import { preferences } from '../../shell/preferences.ts';
import { goToTable } from '../client/memberships.ts';
import type { Session } from '../client/session.ts';
import { GameArt, WEB_GAMES } from '../games.tsx';
import { catchFocus } from '../parts/focus.ts';
import { acceptName, NameField, Problem, useAttempt } from '../parts/forms.tsx';
import { someNames } from './summaries.ts';

export function JoinByCode({ first = '' }: { readonly first?: string }): JSX.Element {
  const typed = useSignal(first);
  const attempt = useAttempt();
  const join = (event: Event): void => {
    event.preventDefault();
    void attempt.run(() => {
      const code = readCode(typed.value);
      // What was pasted may be a whole private link.
      if (code.ok) goToTable(code.value, tokenIn(typed.value.trim().replace(/^[^#]*/, '')));
      return code;
    });
  };
  return (
    <form class="row online-join-code" onSubmit={join}>
      <label class="field">
        {t.code}
        <input
          class="online-input online-code"
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button online-input">
        {t.join}
      </button>
      <Problem refusal={attempt.refusal} />
    </form>
  );
}

interface NotFoundProps {
  /** As it was written in the address, to be corrected. */
  readonly code: string;
  readonly refusal: Refusal;
}

export function TableNotFound({ code, refusal }: NotFoundProps): JSX.Element {
  return (
    <section class="paper stack online-sheet">
      <h2>{t.notFound}</h2>
      <Problem refusal={refusal} />
      <JoinByCode first={code} />
      <a class="button quiet" href={href('friends')}>
        {t.startNewTable}
      </a>
    </section>
  );
}

interface JoinProps {
  readonly session: Session;
  readonly preview: Preview;
  /** Why the place that this browser had is no longer its own. */
  readonly lost: Refusal | null;
}

function whyOnlyWatching({ phase }: Preview): string {
  if (phase === 'lobby') return t.watchFull;
  return phase === 'over' ? t.watchOver : t.watchBegun;
}

/** What a link opens on: one question, and one button. */
export function JoinForm({ session, preview, lost }: JoinProps): JSX.Element {
  const name = useSignal(preferences.value.name);
  const attempt = useAttempt();
  const { game, host, players, seatFree } = preview;
  const { title } = WEB_GAMES[game];
  const join = (watch: boolean): Promise<void> =>
    attempt.run(() => {
      const typed = acceptName(name.value);
      return typed.ok ? session.join(typed.value, watch) : typed;
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    void join(false);
  };
  return (
    <form class="paper stack online-sheet online-join-form" onSubmit={submit}>
      <GameArt game={game} />
      <h2 tabIndex={-1} ref={catchFocus}>
        {host ? t.invitesYou({ host, game: title }) : title}
      </h2>
      <Problem refusal={lost} />
      {players.length > 0 && <p>{t.atTable({ names: someNames(players) })}</p>}
      {!seatFree && <p>{whyOnlyWatching(preview)}</p>}
      <NameField name={name} />
      <Problem refusal={attempt.refusal} />
      <button type="submit" class="button primary large" aria-disabled={attempt.busy}>
        {seatFree ? t.joinTable : t.watch}
      </button>
      {seatFree && (
        <button type="button" class="button quiet" onClick={() => join(true)}>
          {t.justWatch}
        </button>
      )}
      <details open={attempt.refusal?.code === 'name-taken'}>
        <summary>{t.haveSeat}</summary>
        <p>{host ? t.seatKept({ host }) : t.seatKeptNoHost}</p>
      </details>
    </form>
  );
}
