import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { readCode } from '../../protocol/codes.ts';
import { tokenIn } from '../../protocol/links.ts';
import { Problem, useAttempt } from './Attempt.tsx';
import { goToTable } from './tab.ts';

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
    <form class="row join-by-code" onSubmit={join}>
      <label class="field">
        The table's code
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
        Join
      </button>
      <Problem refusal={attempt.refusal} />
    </form>
  );
}
