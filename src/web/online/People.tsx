import './people.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { RoomView } from '../../protocol/replies.ts';
import { Icon } from '../shell/Icon.tsx';
import { Problem, useAttempt } from './Attempt.tsx';
import { type Choice, choicesFor, type Person, seatedAt, watchingAt } from './choices.ts';
import { type ErrandFor, ErrandSheet } from './ErrandSheet.tsx';
import { useKeptFocus } from './focus.ts';
import type { Visit } from './visit.ts';

/** While our own line is down, we cannot know whose is up. */
function describe(room: RoomView, { seat, member }: Person, isLive: boolean): string {
  if (!member) return `Bot, ${seat?.bot}`;
  const facts = [
    member.id === room.you.member && 'You',
    member.id === room.host && 'Host',
    isLive && (member.connected ? 'Here' : 'Away'),
    seat?.bot && 'A bot is playing',
  ];
  return facts.filter(Boolean).join(' · ');
}

interface RowProps {
  readonly visit: Visit;
  readonly person: Person;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
  readonly onErrand: (errand: ErrandFor) => void;
}

function Row({
  visit: { room, session },
  person,
  isOpen,
  onToggle,
  onErrand,
}: RowProps): JSX.Element {
  const attempt = useAttempt();
  const { name, member } = person;
  const choices = choicesFor(room, person);
  const isLive = session.line.state.value === 'live';
  const choose = (choice: Choice): void => {
    if ('run' in choice) void attempt.run(() => choice.run(session.send));
    else if (member) onErrand({ errand: choice.errand, member });
  };
  const face = (
    <>
      <span class="person-chip" data-here={member && isLive && member.connected} aria-hidden="true">
        {member ? [...name][0] : <Icon name="bot" />}
      </span>
      <span class="person-name">
        <bdi>{name}</bdi> <span class="help">{describe(room, person, isLive)}</span>
      </span>
    </>
  );
  if (choices.length === 0) return <div class="person">{face}</div>;
  return (
    <>
      <button type="button" class="person" aria-expanded={isOpen} onClick={onToggle}>
        {face}
        <Icon name="next" />
      </button>
      {isOpen && (
        <div class="row person-choices">
          {choices.map((choice) => (
            <button key={choice.label} type="button" class="button" onClick={() => choose(choice)}>
              {choice.label}
            </button>
          ))}
          <Problem refusal={attempt.refusal} />
        </div>
      )}
    </>
  );
}

/** Who is at the table. Tapping a name shows what this viewer can do about that person. */
export function People({ visit }: { readonly visit: Visit }): JSX.Element {
  const opened = useSignal<string | null>(null);
  const errand = useSignal<ErrandFor | null>(null);
  const watchers = watchingAt(visit.room);
  const row = (person: Person): JSX.Element => (
    <li key={person.key}>
      <Row
        visit={visit}
        person={person}
        isOpen={opened.value === person.key}
        onToggle={() => (opened.value = opened.value === person.key ? null : person.key)}
        onErrand={(chosen) => (errand.value = chosen)}
      />
    </li>
  );
  return (
    <div class="people" ref={useKeptFocus<HTMLDivElement>()} tabIndex={-1}>
      <ol aria-label="Players">{seatedAt(visit.room).map(row)}</ol>
      {watchers.length > 0 && (
        <>
          <h3>Watching</h3>
          <ul aria-label="Watching">{watchers.map(row)}</ul>
        </>
      )}
      {errand.value && (
        <ErrandSheet visit={visit} {...errand.value} onClose={() => (errand.value = null)} />
      )}
    </div>
  );
}
