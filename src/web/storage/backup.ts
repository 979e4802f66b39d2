import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import { parse, parseJson } from '../../core/schema.ts';
import { openEnvelope, type Slot } from './slot.ts';

const FORMAT = 'parlour-backup';
const VERSION = 1;

/** Several times what a browser lets a site store. */
export const BACKUP_LIMIT = 20_000_000;

const headSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const bodySchema = v.object({ slots: v.record(v.string(), v.unknown()) });

/** A slot with its type put out of sight, so that slots of many types fit one list. */
export interface Portable {
  readonly name: string;
  pack(): unknown;
  /** Checks a packed value, and gives the step that would store it. */
  unpack(packed: unknown): Result<() => void>;
}

export function portable<T>(slot: Slot<T>): Portable {
  const { name, version, merge } = slot.options;
  return {
    name,
    pack: () => ({ version, data: slot.value }),
    unpack: (packed) => {
      const opened = openEnvelope(slot.options, packed);
      if (!opened.ok) return opened;
      return ok(() => slot.update((here) => (merge ? merge(here, opened.value) : opened.value)));
    },
  };
}

export function writeBackup(slots: readonly Portable[]): string {
  const packed = Object.fromEntries(slots.map((slot) => [slot.name, slot.pack()]));
  return JSON.stringify({ format: FORMAT, version: VERSION, slots: packed });
}

/** Takes in the whole file or none of it. */
export function restoreBackup(text: string, slots: readonly Portable[]): Result<null> {
  const json = parseJson(text, 'The file');
  if (!json.ok) return json;
  if (!v.is(headSchema, json.value)) {
    return refuse('not-a-backup', 'This is not a file made by "Save to a file" in Settings.');
  }
  const tooNew = refuse('unknown-version', 'The file came from a newer Parlour than this one.');
  if (json.value.version !== VERSION) return tooNew;
  const body = parse(bodySchema, json.value, 'The file');
  if (!body.ok) return body;

  const steps: (() => void)[] = [];
  for (const [name, packed] of Object.entries(body.value.slots)) {
    const slot = slots.find((known) => known.name === name);
    if (!slot) return tooNew;
    const step = slot.unpack(packed);
    if (!step.ok) return step;
    steps.push(step.value);
  }
  if (steps.length === 0) return refuse('empty', 'The file holds no settings or history.');
  for (const step of steps) step();
  return ok(null);
}
