import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { secureRandom } from '../../../core/random.ts';
import type { Result } from '../../../core/result.ts';
import { newToken } from '../../../protocol/codes.ts';
import * as t from '../../../words/compiled/text/online/person-dialogs.ts';
import { href } from '../../shell/address.ts';
import { Dialog } from '../../shell/Dialog.tsx';
import { type Member, yourSeat } from '../client/room.ts';
import type { OnlineTable } from '../client/session.ts';
import { useKeptFocus } from '../parts/focus.ts';
import { acceptName, NameField, Problem, useAttempt } from '../parts/forms.tsx';
import type { DialogName } from './actions.ts';
import { LinkCard } from './Invite.tsx';

export interface DialogAbout {
  readonly dialog: DialogName;
  readonly member: Member;
}

interface Props extends DialogAbout {
  readonly table: OnlineTable;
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

function Nudge({ table, member: { name } }: Props): JSX.Element {
  const message = (url: string): string =>
    t.nudgeMessage({ name, game: table.manifest.title, url });
  return (
    <LinkCard table={table} message={message}>
      <p>{t.nudgeHelp({ name })}</p>
    </LinkCard>
  );
}

function Reissue({ table, member: { id, name } }: Props): JSX.Element {
  const token = useSignal(newToken(secureRandom())).value;
  const isMade = useSignal(false);
  return (
    <div ref={useKeptFocus<HTMLDivElement>()} tabIndex={-1}>
      {isMade.value ? (
        <LinkCard table={table} token={token} message={(url) => t.reissuedMessage({ name, url })}>
          <p>{t.reissuedHelp({ name })}</p>
        </LinkCard>
      ) : (
        <Confirm
          label={t.reissue}
          work={() => table.session.send('reissue', { member: id, token })}
          onDone={() => (isMade.value = true)}
        >
          <p>{t.reissueHelp({ name })}</p>
        </Confirm>
      )}
    </div>
  );
}

function MoveDevice({ table }: Props): JSX.Element {
  return (
    <LinkCard
      table={table}
      token={table.session.token ?? undefined}
      message={(url) => t.moveDeviceMessage({ url })}
    >
      <p>{t.moveDeviceHelp}</p>
    </LinkCard>
  );
}

function Rename({ table, member, onClose }: Props): JSX.Element {
  const name = useSignal(member.name);
  const rename: ConfirmProps['work'] = () => {
    const typed = acceptName(name.value);
    return typed.ok ? table.session.send('rename', { name: typed.value }) : typed;
  };
  return (
    <Confirm label={t.rename} work={rename} onDone={onClose}>
      <NameField name={name} />
    </Confirm>
  );
}

function Leave({ table: { room, session } }: Props): JSX.Element {
  const goHome = (): void => location.assign(href(''));
  return (
    <Confirm label={t.leave} work={() => session.send('leave', {})} onDone={goHome}>
      <p>{room.started && yourSeat(room) ? t.leaveSeatHelp : t.leaveHelp}</p>
    </Confirm>
  );
}

function Remove({ table, member, onClose }: Props): JSX.Element {
  const remove: ConfirmProps['work'] = () => table.session.send('remove', { member: member.id });
  return (
    <Confirm label={t.remove} work={remove} onDone={onClose}>
      <p>{t.removeHelp({ name: member.name })}</p>
    </Confirm>
  );
}

const DIALOGS = {
  nudge: { title: t.nudgeTitle, Body: Nudge },
  reissue: { title: t.reissueTitle, Body: Reissue },
  moveDevice: { title: () => t.moveDeviceTitle, Body: MoveDevice },
  rename: { title: () => t.renameTitle, Body: Rename },
  leave: { title: () => t.leaveTitle, Body: Leave },
  remove: { title: t.removeTitle, Body: Remove },
} satisfies Record<
  DialogName,
  { title: (about: { name: string }) => string; Body: (props: Props) => JSX.Element }
>;

export function PersonDialog(props: Props): JSX.Element {
  const { title, Body } = DIALOGS[props.dialog];
  return (
    <Dialog title={title({ name: props.member.name })} onClose={props.onClose}>
      <Body {...props} />
    </Dialog>
  );
}
