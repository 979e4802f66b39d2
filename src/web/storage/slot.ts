import { batch, signal } from '@preact/signals';
import type { Refusal, Result } from '../../core/result.ts';
import {
  type Format,
  generationsOf,
  isMarkedUnread,
  keyFor,
  seal,
  store,
  tryStorage,
  unsealText,
} from './stored.ts';
import { reportUnread, retryWrites, tryWrite } from './trouble.ts';

export interface SlotOptions<T> extends Format<T> {
  /** Part of the storage key, so it never changes. */
  readonly name: string;
  /** The sentence which says that the stored value could not be read. */
  readonly unreadable: string;
  readonly initial: T;
  /** Joins a value from elsewhere, such as a file, to the one here. Without it, that one wins. */
  readonly merge?: (here: T, other: T) => T;
}

/**
 * One versioned value in the browser's storage. A write that fails says why, and is tried again.
 * Until then the value lives on in this tab, through reloads too.
 */
export interface Slot<T> {
  readonly options: SlotOptions<T>;
  /** Reading it in a component keeps that component up to date, with other tabs too. */
  readonly value: T;
  /** False while the value is ahead of what is stored. */
  readonly isSaved: boolean;
  set(value: T): Result<null>;
  /**
   * Prefer this to `set`: if another tab stores a value before this one can, the change is made
   * again on top of theirs. So it must do nothing but give the new value.
   */
  update(change: (value: T) => T): Result<null>;
  /** Goes back to the initial value, however full the storage is. What is unread stays aside. */
  clear(): Result<null>;
  /** For a value that fits the schema but proves unusable: keeps it stored, and starts afresh. */
  setAside(why: Refusal): void;
}

/** What a slot's generations come to. */
export interface Reading<T> {
  readonly value: T;
  /** The one to write to. */
  readonly generation: number;
  /** Takes the value out of the generations before that one, leaving only what is unread. */
  readonly dropOlder?: () => void;
}

export function readLatest<T>(options: SlotOptions<T>, texts: readonly string[]): Reading<T> {
  const latest = texts.length - 1;
  const opened = unsealText(options, texts[latest] ?? '');
  if (opened.ok) return { value: opened.value, generation: latest };
  reportUnread(keyFor(options.name, latest), options.unreadable, opened.refusal);
  return { value: options.initial, generation: latest + 1 };
}

/** Frees the room of a slot that has served its purpose, unless it ever held something unreadable. */
export function dropSlot(name: string): void {
  const key = keyFor(name);
  tryStorage(() => {
    if (generationsOf(name).length === 1 && !isMarkedUnread(key)) localStorage.removeItem(key);
  });
  retryWrites();
}

/** Whether this tab holds values that could not be stored. Making their slots tries again. */
export function hasUnsavedCopies(): boolean {
  const keys = tryStorage(() => Object.keys(sessionStorage));
  return keys.ok && keys.value.some((key) => key.startsWith(keyFor('')));
}

export function createSlot<T>(options: SlotOptions<T>, read = readLatest<T>): Slot<T> {
  const { name, initial, merge } = options;
  const key = keyFor(name);
  const current = signal(initial);
  /** The generations as this tab last saw them. */
  let seen: readonly string[] = [];
  let target: Omit<Reading<T>, 'value'> = { generation: 0 };
  let unsaved: ((value: T) => T)[] = [];
  let unsavedText = '';

  function catchUp(): void {
    const texts = generationsOf(name);
    if (texts.length === seen.length && texts.every((text, index) => text === seen[index])) return;
    seen = texts;
    target = { generation: 0 };
    // A value that was removed from storage lives on in the pages that hold it.
    if (texts.length === 0) return;
    const reading = read(options, texts);
    target = reading;
    current.value = unsaved.reduce((value, change) => change(value), reading.value);
    unsavedText = '';
  }

  function write(): Result<null> {
    const before = unsavedText;
    const outcome = tryStorage(() => {
      catchUp();
      if (unsaved.length === 0) return null;
      unsavedText ||= JSON.stringify(seal(options, current.peek()));
      store(keyFor(name, target.generation), unsavedText);
      unsaved = [];
      target.dropOlder?.();
      target = { generation: target.generation };
      seen = generationsOf(name);
      return null;
    });
    // A tab's own storage has a quota of its own, and outlasts a reload.
    if (unsaved.length === 0) tryStorage(() => sessionStorage.removeItem(key));
    else if (unsavedText !== before) tryStorage(() => sessionStorage.setItem(key, unsavedText));
    return outcome;
  }

  // Batched, so that no effect runs, and perhaps writes, halfway through.
  const writeWhole = (): Result<null> => batch(write);
  const sync = (): Result<null> => tryWrite(writeWhole);

  const update = (change: (value: T) => T): Result<null> =>
    batch(() => {
      tryStorage(catchUp);
      current.value = change(current.peek());
      unsaved.push(change);
      unsavedText = '';
      const outcome = sync();
      if (outcome.ok) retryWrites();
      return outcome;
    });

  const text = tryStorage(() => sessionStorage.getItem(key));
  const copy = text.ok && text.value ? unsealText(options, text.value) : undefined;
  if (copy?.ok) update((here) => (merge ? merge(here, copy.value) : copy.value));
  else sync();

  addEventListener('storage', (event) => event.key?.startsWith(key) && sync());
  // A page kept whole for the Back button hears nothing of what was stored meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && sync());

  return {
    options,
    get value(): T {
      return current.value;
    },
    get isSaved(): boolean {
      return unsaved.length === 0;
    },
    set: (value) => update(() => value),
    update,
    clear: () => {
      // First, as there may be no room to start a new generation until the old one is cut down.
      tryStorage(() => {
        catchUp();
        target.dropOlder?.();
      });
      return update(() => initial);
    },
    setAside: (why) => {
      reportUnread(keyFor(name, target.generation), options.unreadable, why);
      target = { generation: seen.length };
      unsaved = [];
      current.value = initial;
    },
  };
}
