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

/**
 * The records in the file last imported, verified when they are opened. They may be anyone's games,
 * so they stay out of the history's figures.
 */
export const importedGames = createSlot<readonly unknown[]>({
  name: 'train-imported',
  unreadable: saves.imported,
  schema: v.array(v.unknown()),
  initial: [],
});

/** Keeps as many of a file's games as there is room for, and says how many that is. */
export function keepImported(all: readonly GameRecord[]): number {
  const records = fitting(all, MOST_CHARACTERS);
  importedGames.set(records);
  return records.length;
}

export function importedHref(index = 0): string {
  return href(`train/review?imported=${index}`);
}

export function ImportedLink(): JSX.Element | null {
  if (importedGames.value.length === 0) return null;
  return (
    <a class="button" href={importedHref()}>
      {t.reopen}
    </a>
  );
}
