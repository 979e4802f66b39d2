import type { JSX } from 'preact';
import { BOT_LEVELS } from '../../core/manifest.ts';
import { capitalised } from '../../core/words.ts';
import type { Reply } from '../play/link.ts';
import { Problem, useAttempt } from './Attempt.tsx';
import { catchFocus, useKeptFocus } from './focus.ts';
import { Invite } from './Invite.tsx';
import { LobbyChat } from './LobbyChat.tsx';
import { LobbyRules } from './LobbyRules.tsx';
import { People } from './People.tsx';
import { hasFreeSeat, hostName, isHost, yourSeat } from './room.ts';
import type { Visit } from './visit.ts';

interface Props {
  readonly visit: Visit;
}

function AddBot({ visit: { session } }: Props): JSX.Element {
  const attempt = useAttempt();
  return (
    <fieldset class="choice">
      <legend>Add a bot</legend>
      <div class="choice-options lobby-bots">
        {BOT_LEVELS.map((level) => (
          <button
            key={level}
            type="button"
            class="button"
            onClick={() => attempt.run(() => session.send('add-bot', { level }))}
          >
            {capitalised(level)}
          </button>
        ))}
      </div>
      <Problem refusal={attempt.refusal} />
    </fieldset>
  );
}

function Start({ visit: { room, session } }: Props): JSX.Element {
  const attempt = useAttempt();
  return (
    <>
      <button
        type="button"
        class="button primary large"
        aria-disabled={attempt.busy || !!room.obstacle}
        aria-describedby={room.obstacle ? 'lobby-obstacle' : undefined}
        onClick={() => room.obstacle || attempt.run(() => session.send('start', {}))}
      >
        Start the game
      </button>
      {room.obstacle && (
        <p id="lobby-obstacle" class="help">
          {room.obstacle.message}
        </p>
      )}
      <Problem refusal={attempt.refusal} />
    </>
  );
}

/** Whoever watched the last game comes to its rematch as a watcher. */
function TakeSeat({ visit: { room, session } }: Props): JSX.Element {
  const attempt = useAttempt();
  const sit = (): Reply => session.send('seat', { member: room.you.member });
  return (
    <>
      <button type="button" class="button" onClick={() => attempt.run(sit)}>
        Take a seat
      </button>
      <Problem refusal={attempt.refusal} />
    </>
  );
}

function Players({ visit }: Props): JSX.Element {
  const { room } = visit;
  const welcome = yourSeat(room) ? 'You have a seat' : 'You are watching';
  return (
    <section class="paper stack">
      <h2 tabIndex={-1} ref={isHost(room) ? undefined : catchFocus}>
        {isHost(room) ? 'Players' : welcome}
      </h2>
      {!isHost(room) && <p>The game begins here when {hostName(room)} starts it.</p>}
      {!yourSeat(room) && hasFreeSeat(room) && <TakeSeat visit={visit} />}
      <People visit={visit} />
      {isHost(room) && hasFreeSeat(room) && <AddBot visit={visit} />}
      {isHost(room) && <Start visit={visit} />}
    </section>
  );
}

/** The table before its game. A host's first job is to invite; a guest wants to know they are in. */
export function Lobby({ visit }: Props): JSX.Element {
  const hosting = isHost(visit.room);
  const invite = (
    <section key="invite" class="paper stack">
      <h2 tabIndex={-1} ref={hosting ? catchFocus : undefined}>
        {hosting ? 'Invite your people' : 'Invite someone else'}
      </h2>
      <Invite visit={visit} />
    </section>
  );
  const chat = <LobbyChat key="chat" visit={visit} />;
  const players = <Players key="players" visit={visit} />;
  const rules = <LobbyRules key="rules" visit={visit} />;
  return (
    <div class="online-columns" ref={useKeptFocus<HTMLDivElement>()} tabIndex={-1}>
      <div class="stack">{hosting ? [invite, players] : [players, chat]}</div>
      <div class="stack">{hosting ? [rules, chat] : [rules, invite]}</div>
    </div>
  );
}
