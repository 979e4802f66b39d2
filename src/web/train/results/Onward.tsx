import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../../core/words.ts';
import type { TrainTypes } from '../../../train/types.ts';
import type { Reply, TableLink } from '../../play/link.ts';

/** The way to the next round or game, and who is being waited for. */
export function Onward({ link }: { readonly link: TableLink<TrainTypes> }): JSX.Element {
  const { status, ready } = link.snapshot.value;
  const seat = link.seat.value;
  const players = link.players.value;
  const [problem, setProblem] = useState('');
  const send = async (reply: Reply): Promise<void> => {
    const answer = await reply;
    setProblem(answer.ok ? '' : answer.refusal.message);
  };
  const takesPart = seat !== null || link.isHost.value;
  const button = (label: string, onClick: () => void, kind = 'primary large'): JSX.Element => (
    <button key={label} type="button" class={`button settles ${kind}`} onClick={onClick}>
      {label}
    </button>
  );
  if (status.phase === 'over') {
    return (
      <footer>
        {takesPart ? (
          button('Play again', () => link.again())
        ) : (
          <p class="help">If they play again, you go with them.</p>
        )}
      </footer>
    );
  }

  const isReady = seat !== null && ready.includes(seat);
  const awaited = players.flatMap(({ name, bot, away }, other) =>
    bot || ready.includes(other)
      ? []
      : [`${other === seat ? 'you' : name}${away ? ' (away)' : ''}`],
  );
  return (
    <footer>
      <p role="status" class={problem ? 'problem' : 'help'}>
        {problem || ((ready.length > 0 || !takesPart) && `Waiting for ${listed(awaited)}.`)}
      </p>
      {takesPart &&
        !isReady &&
        button('Next round', () => send(seat === null ? link.proceed() : link.ready()))}
      {isReady &&
        link.isHost.value &&
        button('Deal without waiting', () => send(link.proceed()), '')}
    </footer>
  );
}
