import type { JSX } from 'preact';
import * as v from 'valibot';
import type { GameRecord } from '../../../train/record/record.ts';
import * as t from '../../../words/compiled/text/train/import.ts';
import * as saves from '../../../words/compiled/text/train/saves.ts';
import { href } from '../../shell/address.ts';
import { createSlot } from '../../storage/slot.ts';
import { fitting } from '../history/history-slot.ts';

/** Several whole games of the longest kind. */
const MOST_CHARACTERS = 500_000;

// As in the history, a record is verified when it is opened.
const schema = v.nullable(v.object({ file: v.string(), records: v.array(v.unknown()) }));

/** The file last imported. Its games may be anyone's, so they stay out of the history's figures. */
export const importedFile = createSlot<v.InferOutput<typeof schema>>({
  name: 'train-imported',
  unreadable: saves.imported,
  schema,
  initial: null,
});

/** Keeps as many of a file's games as there is room for, and says how many that is. */
export function keepImported(file: string, all: readonly GameRecord[]): number {
  const records = fitting(all, MOST_CHARACTERS);
  importedFile.set(records.length > 0 ? { file, records } : null);
  return records.length;
}

export function importedHref(index = 0): string {
  return href(`train/review?imported=${index}`);
}

export function ImportedLink(): JSX.Element | null {
  const file = importedFile.value?.file;
  if (file === undefined) return null;
  return (
    <a class="button" style={{ overflowWrap: 'anywhere' }} href={importedHref()}>
      {t.reopen({ file })}
    </a>
  );
}
