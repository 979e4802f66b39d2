import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Refusal } from '../../core/result.ts';
import type { Preview } from '../../protocol/replies.ts';
import { preferences } from '../shell/preferences.ts';
import { Problem, useAttempt } from './Attempt.tsx';
import { catchFocus } from './focus.ts';
import { GameArt } from './GameArt.tsx';
import { NameField, takeName } from './NameField.tsx';
import type { Session } from './session.ts';
import { someNames } from './standing.ts';
import { GAME_TITLES } from './titles.ts';

interface Props {
  readonly session: Session;
  readonly preview: Preview;
  /** Why the place that this browser had is no longer its own. */
  readonly lost: Refusal | null;
}

function whyOnlyWatching({ phase }: Preview): string {
  if (phase === 'lobby') return 'Every seat is taken, but you can watch.';
  if (phase === 'over') return 'The game is over, but you can see how it ended.';
  return "The game has begun. You can watch, and the host can give you a bot's seat.";
}

/** What a link opens on: one question, and one button. */
export function Door({ session, preview, lost }: Props): JSX.Element {
  const name = useSignal(preferences.value.name);
  const attempt = useAttempt();
  const { game, host, players, seatFree } = preview;
  const join = (watch: boolean): Promise<void> =>
    attempt.run(() => {
      const typed = takeName(name.value);
      return typed.ok ? session.join(typed.value, watch) : typed;
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    void join(false);
  };
  return (
    <form class="paper stack online-sheet door" onSubmit={submit}>
      <GameArt game={game} />
      <h2 tabIndex={-1} ref={catchFocus}>
        {host ? `${host} invites you to ${GAME_TITLES[game]}` : GAME_TITLES[game]}
      </h2>
      <Problem refusal={lost} />
      {players.length > 0 && <p>At the table: {someNames(players)}.</p>}
      {!seatFree && <p>{whyOnlyWatching(preview)}</p>}
      <NameField name={name} />
      <Problem refusal={attempt.refusal} />
      <button type="submit" class="button primary large" aria-disabled={attempt.busy}>
        {seatFree ? 'Join the table' : 'Watch'}
      </button>
      {seatFree && (
        <button type="button" class="button quiet" onClick={() => join(true)}>
          Just watch
        </button>
      )}
      <details open={attempt.refusal?.code === 'name-taken'}>
        <summary>Already have a seat here?</summary>
        <p>
          It is kept for you. Open this link in the browser that you joined with, or ask{' '}
          {host ?? 'the host'} to tap your name in the list of people and choose “Make a new link”.
        </p>
      </details>
    </form>
  );
}
