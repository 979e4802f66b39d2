import type { JSX } from 'preact';
import type { TrainTypes } from '../../../train/types.ts';
import type { TableLink } from '../../play/link.ts';
import { download } from '../../shell/files.ts';
import { tableRecord } from './table-record.ts';

/** A look back over the rounds that a table has finished. */
export default function Review({ link }: { readonly link: TableLink<TrainTypes> }): JSX.Element {
  const record = tableRecord(link);
  if (!record.ok) return <p>{record.refusal.message}</p>;
  const save = (): void => download('mexican-train.json', JSON.stringify(record.value));
  return (
    <button type="button" class="button" onClick={save}>
      Export the record
    </button>
  );
}
