import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { secureRandom } from '../../core/random.ts';
import type { Result } from '../../core/result.ts';
import { newToken } from '../../protocol/codes.ts';
import { href } from '../shell/address.ts';
import { Dialog } from '../shell/Dialog.tsx';
import { Problem, useAttempt } from './Attempt.tsx';
import type { Errand } from './choices.ts';
import { useKeptFocus } from './focus.ts';
import { LinkCard } from './Invite.tsx';
import { NameField, takeName } from './NameField.tsx';
import { type Member, yourSeat } from './room.ts';
import { GAME_TITLES } from './titles.ts';
import type { Visit } from './visit.ts';

export interface ErrandFor {
  readonly errand: Errand;
  readonly member: Member;
}

interface Props extends ErrandFor {
  readonly visit: Visit;
  readonly onClose: () => void;
}

interface ConfirmProps {
  readonly label: string;
  readonly work: () => Result<unknown> | Promise<Result<unknown>>;
  readonly onDone: () => void;
  readonly children: ComponentChildren;
}

function Confirm({ label, work, onDone, children }: ConfirmProps): JSX.Element {
  const attempt = useAttempt();
  const submit = (event: Event): void => {
    event.preventDefault();
    void attempt.run(async () => {
      const outcome = await work();
      if (outcome.ok) onDone();
      return outcome;
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <Problem refusal={attempt.refusal} />
      <button type="submit" class="button primary" aria-disabled={attempt.busy}>
        {label}
      </button>
    </form>
  );
}

function Nudge({ visit, member }: Props): JSX.Element {
  const message = `${member.name}, we are waiting for you at ${GAME_TITLES[visit.room.game]}:`;
  return (
    <LinkCard visit={visit} message={message}>
      <p>Send {member.name} the table's link. It takes them straight back to their place.</p>
    </LinkCard>
  );
}

function Reissue({ visit, member: { id, name } }: Props): JSX.Element {
  const token = useSignal(newToken(secureRandom())).value;
  const isMade = useSignal(false);
  return (
    <div ref={useKeptFocus<HTMLDivElement>()} tabIndex={-1}>
      {isMade.value ? (
        <LinkCard visit={visit} token={token} message={`${name}, this link is your seat:`}>
          <p>
            Send this to {name} alone. Whoever opens it plays as {name}.
          </p>
        </LinkCard>
      ) : (
        <Confirm
          label="Make the link"
          work={() => visit.session.send('reissue', { member: id, token })}
          onDone={() => (isMade.value = true)}
        >
          <p>
            This is for when {name} cannot get back in. Their old link and devices stop working, and
            everyone at the table is told.
          </p>
        </Confirm>
      )}
    </div>
  );
}

function Move({ visit }: Props): JSX.Element {
  return (
    <LinkCard visit={visit} token={visit.session.token ?? undefined} message="My seat in Parlour:">
      <p>Open this on your other device. Keep it to yourself: whoever has it plays as you.</p>
    </LinkCard>
  );
}

function Rename({ visit, member, onClose }: Props): JSX.Element {
  const name = useSignal(member.name);
  const rename: ConfirmProps['work'] = () => {
    const typed = takeName(name.value);
    return typed.ok ? visit.session.send('rename', { name: typed.value }) : typed;
  };
  return (
    <Confirm label="Save" work={rename} onDone={onClose}>
      <NameField name={name} />
    </Confirm>
  );
}

function Leave({ visit: { room, session } }: Props): JSX.Element {
  const goHome = (): void => location.assign(href(''));
  return (
    <Confirm label="Leave" work={() => session.send('leave', {})} onDone={goHome}>
      <p>
        {room.started && yourSeat(room)
          ? 'A bot takes over your seat, and the host may give it to someone else. To take a break instead, just close this page: your seat is kept.'
          : "You can come back with the table's link."}
      </p>
    </Confirm>
  );
}

function Remove({ visit, member, onClose }: Props): JSX.Element {
  const remove: ConfirmProps['work'] = () => visit.session.send('remove', { member: member.id });
  return (
    <Confirm label="Remove" work={remove} onDone={onClose}>
      <p>{member.name} loses their place at this table, and everyone is told.</p>
    </Confirm>
  );
}

const SHEETS = {
  nudge: { title: (name) => `Nudge ${name}`, Body: Nudge },
  reissue: { title: (name) => `A new link for ${name}`, Body: Reissue },
  move: { title: () => 'Your private link', Body: Move },
  rename: { title: () => 'Change your name', Body: Rename },
  leave: { title: () => 'Leave the table?', Body: Leave },
  remove: { title: (name) => `Remove ${name}?`, Body: Remove },
} satisfies Record<
  Errand,
  { title: (name: string) => string; Body: (props: Props) => JSX.Element }
>;

export function ErrandSheet(props: Props): JSX.Element {
  const { title, Body } = SHEETS[props.errand];
  return (
    <Dialog title={title(props.member.name)} onClose={props.onClose}>
      <Body {...props} />
    </Dialog>
  );
}
