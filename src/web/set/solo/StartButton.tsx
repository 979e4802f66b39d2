import './solo.css';
import type { JSX } from 'preact';
import * as t from '../../../words/compiled/text/set/setup.ts';
import type { SetLink } from '../table/use-play.ts';

interface Props {
  readonly label: string;
  readonly replaces: SetLink | null;
  readonly onStart: () => void;
}

export function StartButton({ label, replaces, onStart }: Props): JSX.Element {
  return (
    <div class="set-start">
      <button type="button" class="button primary large" onClick={onStart}>
        {label}
      </button>
      {replaces?.snapshot.value.status.phase === 'playing' && <p class="help">{t.replaces}</p>}
    </div>
  );
}
