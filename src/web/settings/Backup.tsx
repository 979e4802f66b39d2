import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Result } from '../../core/result.ts';
import { FileButton } from '../shell/FileButton.tsx';
import { download, readTextFile } from '../shell/files.ts';
import { BACKUP_LIMIT, restoreBackup, writeBackup } from '../storage/backup.ts';
import { PORTABLE_SLOTS } from './portable-slots.ts';

function save(): void {
  const day = new Date().toISOString().slice(0, 10);
  download(`parlour-${day}.json`, writeBackup(PORTABLE_SLOTS));
}

export function Backup(): JSX.Element {
  const outcome = useSignal<Result<unknown> | null>(null);
  const load = async (file: File): Promise<void> => {
    const text = await readTextFile(file, BACKUP_LIMIT);
    outcome.value = text.ok ? restoreBackup(text.value, PORTABLE_SLOTS) : text;
  };
  return (
    <section class="stack">
      <h3>Keep a copy</h3>
      <p class="help">
        Your settings, history and statistics are kept only in this browser. Loading a file adds its
        games to the ones here.
      </p>
      <div class="row">
        <button type="button" class="button" onClick={save}>
          Save to a file
        </button>
        <FileButton label="Load from a file" accept=".json,application/json" onFile={load} />
      </div>
      <div role="status">
        {outcome.value?.ok && <p>Your settings, history and statistics are loaded.</p>}
        {outcome.value?.ok === false && (
          <p class="problem">{outcome.value.refusal.message} Nothing was changed.</p>
        )}
      </div>
    </section>
  );
}
