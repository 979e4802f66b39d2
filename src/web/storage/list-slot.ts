import * as v from 'valibot';
import { ok, type Result } from '../../core/result.ts';
import { parseJson } from '../../core/schema.ts';
import * as say from '../../words/compiled/phrases/storage.ts';
import type { Phrase } from '../../words/format.ts';
import { createSlot, type Reading, readLatest, type Slot, type SlotOptions } from './slot.ts';
import { type Envelope, envelopeSchema, keyFor, unseal } from './stored.ts';
import { reportUnread } from './trouble.ts';

export interface ListOptions<T> extends Omit<SlotOptions<T>, 'unreadable'> {
  readonly unreadable: (params: { part: boolean }) => string;
}

/** What could be read of a value, and the rest in the form in which it came. */
export interface Salvaged<T> {
  readonly value: T;
  readonly rest?: Envelope;
}

export interface ListSlot<T> extends Slot<T> {
  salvage(sealed: unknown, what: Phrase): Result<Salvaged<T>>;
}

type Halves<Data> = [good: Data, bad: Data];

function splitList(list: readonly unknown[], fits: (part: unknown) => boolean): Halves<unknown[]> {
  const halves: Halves<unknown[]> = [[], []];
  for (const entry of list) halves[fits([entry]) ? 0 : 1].push(entry);
  return halves;
}

/** The entries of an object are those of each list in it, and each other field. */
function splitFields(
  data: object,
  initial: unknown,
  fits: (part: unknown) => boolean,
): Halves<object> {
  const fields = Object.entries(data);
  const emptied = fields.filter(([, value]) => Array.isArray(value)).map(([name]) => [name, []]);
  const bare = { ...(initial as object), ...Object.fromEntries(emptied) };
  let [good, bad]: Halves<object> = [bare, bare];
  for (const [name, value] of fields) {
    const fitsHere = (part: unknown): boolean => fits({ ...bare, [name]: part });
    if (Array.isArray(value)) {
      const [kept, left] = splitList(value, fitsHere);
      [good, bad] = [
        { ...good, [name]: kept },
        { ...bad, [name]: left },
      ];
    } else if (fitsHere(value)) good = { ...good, [name]: value };
    else bad = { ...bad, [name]: value };
  }
  return [good, bad];
}

/** Each entry is tried at the version it was stored in, so a bad one cannot spoil an upgrade. */
function salvage<T>(options: SlotOptions<T>, sealed: unknown, what?: Phrase): Result<Salvaged<T>> {
  const whole = unseal(options, sealed, what);
  if (whole.ok) return ok({ value: whole.value });
  if (!v.is(envelopeSchema, sealed) || typeof sealed.data !== 'object' || !sealed.data)
    return whole;
  const { version, data } = sealed;
  const open = (part: unknown): Result<T> => unseal(options, { version, data: part });
  const fits = (part: unknown): boolean => open(part).ok;
  const [good, bad] = Array.isArray(data)
    ? splitList(data, fits)
    : splitFields(data, options.initial, fits);
  const kept = open(good);
  return kept.ok ? ok({ value: kept.value, rest: { version, data: bad } }) : whole;
}

/**
 * Joins every generation that can be read now: a tab on an older script moves on to a new one
 * whenever it meets something that it does not know. Once the joined value is stored, each older
 * generation is cut down to what is still unread.
 */
function readAll<T>(options: SlotOptions<T>, partly: string, texts: readonly string[]): Reading<T> {
  const { name, merge } = options;
  const latest = texts.length - 1;
  const found = texts.flatMap((text, generation) => {
    if (!merge && generation < latest) return [];
    const json = parseJson(text, say.theCopy);
    const read = json.ok ? salvage(options, json.value) : json;
    return read.ok ? [{ ...read.value, generation }] : [];
  });
  const last = found.at(-1);
  if (!last) return readLatest(options, texts);

  let generation = latest + 1;
  if (last.generation < latest) readLatest(options, texts);
  else if (last.rest) reportUnread(keyFor(name, latest), partly);
  else generation = latest;
  return {
    value: found.map(({ value }) => value).reduce((older, newer) => merge?.(older, newer) ?? newer),
    generation,
    dropOlder: () => {
      for (const { rest, generation: older } of found) {
        // Emptied and not removed, as older scripts stop looking at the first gap.
        const text = rest ? JSON.stringify(rest) : '';
        if (older < generation) localStorage.setItem(keyFor(name, older), text);
      }
    },
  };
}

/**
 * A slot of entries that stand alone, so that a bad one does not cost the others. Its value is a
 * list, an object of lists, or an object whose fields are the entries.
 */
export function createListSlot<T>({ unreadable, ...rest }: ListOptions<T>): ListSlot<T> {
  const options = { ...rest, unreadable: unreadable({ part: false }) };
  const slot = createSlot(options, (_, texts) =>
    readAll(options, unreadable({ part: true }), texts),
  );
  return Object.assign(slot, {
    salvage: (sealed: unknown, what: Phrase) => salvage(options, sealed, what),
  });
}
