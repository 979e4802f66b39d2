import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Result } from '../../core/result.ts';
import { readName } from '../../protocol/typed.ts';
import { preferences } from '../shell/preferences.ts';

/** Checks the name, and keeps it to offer at the next table. */
export function takeName(typed: string): Result<string> {
  const name = readName(typed);
  if (name.ok) preferences.update((before) => ({ ...before, name: name.value }));
  return name;
}

export function NameField({ name }: { readonly name: Signal<string> }): JSX.Element {
  return (
    <label class="field">
      Your name
      <input
        class="online-input"
        autocomplete="given-name"
        autocapitalize="words"
        enterkeyhint="go"
        spellcheck={false}
        value={name.value}
        onInput={(event) => (name.value = event.currentTarget.value)}
      />
    </label>
  );
}
