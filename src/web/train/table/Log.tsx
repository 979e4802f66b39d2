import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Told } from '../../../table/ledger.ts';
import { type Cast, eventSentence } from '../../../train/sentences.ts';
import type { TrainTypes } from '../../../train/types.ts';

interface Props {
  readonly events: readonly Told<TrainTypes>[];
  readonly cast: Cast;
  readonly label: string;
}

/** This round's moves in sentences, the latest first. */
export function Log({ events, cast, label }: Props): JSX.Element {
  // A round runs to hundreds of lines, and picking up a tile changes none of them.
  const lines = useMemo(
    () =>
      events
        .slice(events.findLastIndex(({ event }) => event.type === 'dealt'))
        .reverse()
        .map(({ n, event, by }) => <li key={n}>{eventSentence(event, cast, by)}</li>),
    [events, cast.you, cast.names.join()],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long log must scroll by keyboard.
    <ol class="train-log" reversed aria-label={label} tabIndex={0}>
      {lines}
    </ol>
  );
}
