import { signal } from '@preact/signals';
import * as v from 'valibot';
import { type Result, refuse } from '../../core/result.ts';
import { parse, parseJson, type Schema } from '../../core/schema.ts';
import { notify } from '../shell/notices.ts';

export interface SlotOptions<T> {
  /** Part of the storage key, so it never changes. */
  readonly name: string;
  /** Finishes the phrase "Your saved …". */
  readonly label: string;
  readonly version: number;
  readonly schema: Schema<T>;
  readonly initial: T;
  /** Joins an imported value to the one here. Without it, the imported one wins. */
  readonly merge?: (here: T, imported: T) => T;
}

/** One versioned value in the browser's storage. It goes on in memory if storage fails. */
export interface Slot<T> {
  readonly options: SlotOptions<T>;
  /** Reading it in a component keeps that component up to date, with other tabs too. */
  readonly value: T;
  set(value: T): void;
  update(change: (value: T) => T): void;
  /** For a value that fits the schema but proves unusable: keeps it stored, and starts afresh. */
  setAside(): void;
}

const envelope = v.object({ version: v.number(), data: v.unknown() });

/** Opens `{ version, data }`, the form in which every value is stored and exported. */
export function openEnvelope<T>(options: SlotOptions<T>, stored: unknown): Result<T> {
  const what = `The copy of your ${options.label}`;
  const opened = parse(envelope, stored, what);
  if (!opened.ok) return opened;
  return opened.value.version === options.version
    ? parse(options.schema, opened.value.data, what)
    : refuse('unknown-version', `${what} came from a newer Parlour than this one.`);
}

/** A value that cannot be read is never overwritten: writing moves on to the next generation. */
function keyFor(name: string, generation: number): string {
  return `parlour:${name}${generation ? `:${generation}` : ''}`;
}

function cannotSave(error: unknown): void {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = full ? "This browser's storage is full" : 'This browser blocks storage';
  notify(`${cause}, so nothing new is being saved. You can play on.`);
}

/** Frees the room of a slot that has served its purpose, unless it ever held something unreadable. */
export function dropSlot(name: string): void {
  try {
    if (localStorage.getItem(keyFor(name, 1)) === null) localStorage.removeItem(keyFor(name, 0));
  } catch (error) {
    cannotSave(error);
  }
}

export function createSlot<T>(options: SlotOptions<T>): Slot<T> {
  const { name, label, version, initial } = options;
  const keyOf = (generation: number): string => keyFor(name, generation);
  let generation = 0;

  function leaveUnread(): T {
    generation++;
    notify(
      `Your saved ${label} could not be read. The old copy is kept untouched, and you can play on.`,
    );
    return initial;
  }

  function read(): T {
    try {
      while (localStorage.getItem(keyOf(generation + 1)) !== null) generation++;
      const text = localStorage.getItem(keyOf(generation));
      if (text === null) return initial;
      const json = parseJson(text, label);
      const opened = json.ok ? openEnvelope(options, json.value) : json;
      return opened.ok ? opened.value : leaveUnread();
    } catch (error) {
      cannotSave(error);
      return initial;
    }
  }

  const current = signal(read());
  const refresh = (): void => {
    current.value = read();
  };
  addEventListener('storage', ({ key }) => {
    if (key === keyOf(generation) || key === keyOf(generation + 1)) refresh();
  });
  // A page kept whole for the Back button hears nothing of what was stored meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && refresh());

  function set(data: T): void {
    try {
      localStorage.setItem(keyOf(generation), JSON.stringify({ version, data }));
    } catch (error) {
      cannotSave(error);
    }
    current.value = data;
  }

  return {
    options,
    get value(): T {
      return current.value;
    },
    set,
    update: (change) => set(change(current.peek())),
    setAside: () => {
      current.value = leaveUnread();
    },
  };
}
