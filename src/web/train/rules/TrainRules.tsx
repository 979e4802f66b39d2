import type { JSX } from 'preact';

export default function TrainRules(): JSX.Element {
  return (
    <p>
      Be the first to lay all your tiles. Whatever is left in your hand counts against you, and the
      lowest total wins.
    </p>
  );
}
