import './invite.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { CODE_LENGTH } from '../../protocol/codes.ts';
import { type Audience, invitation, seatLink } from '../../protocol/links.ts';
import { appUrl } from '../shell/address.ts';
import { Icon } from '../shell/Icon.tsx';
import { copyText, shareText } from '../shell/share.ts';
import { QrCode } from './QrCode.tsx';
import { GAME_TITLES } from './titles.ts';
import type { Visit } from './visit.ts';

const OUTCOMES = {
  shared: '',
  cancelled: '',
  copied: 'Copied. Paste it into a message.',
  failed: 'It could not be copied. Select the link above and copy it yourself.',
} as const;

const REACHES: Readonly<Record<Audience, string>> = {
  device: 'This link opens only on this computer.',
  network: 'This link opens only on the same Wi-Fi or home network.',
  anyone: '',
};

function invitationTo({ session, info }: Visit): ReturnType<typeof invitation> {
  return invitation(session.code, appUrl(), info.reach);
}

function WhoCanOpen({ audience }: { readonly audience: Audience }): JSX.Element | null {
  if (audience === 'anyone') return null;
  return (
    <details class="invite-reach">
      <summary>
        {REACHES[audience]} <span>How to let others in</span>
      </summary>
      {audience === 'device' && (
        <p>
          For phones on your Wi-Fi, stop Parlour and start it again with <code>--host 0.0.0.0</code>
          . This table will still be here.
        </p>
      )}
      <p>
        For people far away, give Parlour a public address, with a tunnel or a small rented server,
        and start it with <code>--public-url</code>. Its hosting guide, docs/hosting.md, has the
        steps.
      </p>
    </details>
  );
}

interface LinkProps {
  readonly visit: Visit;
  /** Makes it the private link to that token's place. */
  readonly token?: string;
  /** Goes before the link when it is shared. */
  readonly message: string;
  /** Shown beside the QR code. */
  readonly children: ComponentChildren;
}

/** Every way to pass a link on, with a word on who will be able to open it. */
export function LinkCard({ visit, token, message, children }: LinkProps): JSX.Element {
  const { url: tableUrl, audience } = invitationTo(visit);
  const url = token ? seatLink(tableUrl, token) : tableUrl;
  const outcome = useSignal<keyof typeof OUTCOMES>('cancelled');
  const share = async (): Promise<void> => {
    outcome.value = await shareText(`${message} ${url}\n${REACHES[audience]}`.trim());
  };
  const copy = async (): Promise<void> => {
    outcome.value = (await copyText(url)) ? 'copied' : 'failed';
  };
  const canShare = 'share' in navigator;
  return (
    <div class="invite">
      <div class="invite-pair">
        <div>{children}</div>
        <QrCode text={url} label="The link as a QR code" />
      </div>
      <input readOnly aria-label="Link" value={url} onFocus={(e) => e.currentTarget.select()} />
      <div class="row">
        {canShare && (
          <button type="button" class="button primary" onClick={share}>
            <Icon name="share" /> Send the link
          </button>
        )}
        <button type="button" class={canShare ? 'button' : 'button primary'} onClick={copy}>
          Copy the link
        </button>
      </div>
      <p class="invite-outcome" role="status">
        {OUTCOMES[outcome.value]}
      </p>
      <WhoCanOpen audience={audience} />
    </div>
  );
}

export function Invite({ visit }: { readonly visit: Visit }): JSX.Element {
  const { code } = visit.session;
  const half = CODE_LENGTH / 2;
  return (
    <LinkCard visit={visit} message={`Come and play ${GAME_TITLES[visit.room.game]}:`}>
      <p>Send the link, or read out this code:</p>
      <p class="invite-code online-code">
        <span aria-hidden="true">{`${code.slice(0, half)} ${code.slice(half)}`}</span>
        <span class="visually-hidden">{[...code].join(' ')}</span>
      </p>
      <p class="help">It goes in “Play with friends” at {new URL(invitationTo(visit).url).host}.</p>
    </LinkCard>
  );
}
