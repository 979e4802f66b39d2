import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Refusal } from '../../../core/result.ts';
import { readCode } from '../../../protocol/codes.ts';
import { tokenIn } from '../../../protocol/links.ts';
import * as t from '../../../words/compiled/text/online/entry.ts';
import { href } from '../../shell/address.ts';
import { goToTable } from '../client/memberships.ts';
import { Problem, useAttempt } from '../parts/forms.tsx';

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
