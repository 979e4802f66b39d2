import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TrainTypes } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { GameReview } from './GameReview.tsx';
import { tableRecord } from './table-record.ts';

/** A look back over the rounds that a table has finished. */
export default function Review({ link }: { readonly link: TableLink<TrainTypes> }): JSX.Element {
  // Made once, so that the game going on behind it does not disturb the reader.
  const { record, isOver, you } = useMemo(
    () => ({
      record: tableRecord(link),
      isOver: link.snapshot.peek().status.phase === 'over',
      you: link.seat.peek(),
    }),
    [link],
  );
  if (!record.ok) return <p>{record.refusal.message}</p>;
  return <GameReview record={record.value} you={you} focus={isOver ? 'game' : 'last-round'} />;
}
