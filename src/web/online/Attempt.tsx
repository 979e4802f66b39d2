import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Refusal, Result } from '../../core/result.ts';

export interface Attempt {
  readonly busy: boolean;
  /** Why the last try was refused. */
  readonly refusal: Refusal | null;
  /** Does nothing while an earlier try is unanswered, so that a double tap counts once. */
  run(work: () => Result<unknown> | Promise<Result<unknown>>): Promise<void>;
}

export function useAttempt(): Attempt {
  const busy = useSignal(false);
  const refusal = useSignal<Refusal | null>(null);
  return {
    busy: busy.value,
    refusal: refusal.value,
    run: async (work) => {
      if (busy.peek()) return;
      busy.value = true;
      refusal.value = null;
      const outcome = await work();
      refusal.value = outcome.ok ? null : outcome.refusal;
      busy.value = false;
    },
  };
}

export function Problem({ refusal }: { readonly refusal: Refusal | null }): JSX.Element | null {
  return (
    refusal && (
      <p class="problem" role="alert">
        {refusal.message}
      </p>
    )
  );
}
