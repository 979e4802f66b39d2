import type { JSX } from 'preact';

export function LockOut({ ms }: { readonly ms: number }): JSX.Element {
  return (
    <div class="lock-out">
      <p>Wait {Math.ceil(ms / 1000)}</p>
    </div>
  );
}
