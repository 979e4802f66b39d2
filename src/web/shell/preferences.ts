import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import * as saves from '../../words/compiled/text/storage.ts';
import { createSlot } from '../storage/slot.ts';

export const THEMES = ['device', 'light', 'dark'] as const;
export const TEXT_SIZES = ['normal', 'large', 'largest'] as const;

const schema = v.object({
  theme: v.optional(v.picklist(THEMES), 'device'),
  textSize: v.optional(v.picklist(TEXT_SIZES), 'normal'),
  lessMotion: v.optional(v.boolean(), false),
  sound: v.optional(v.boolean(), true),
  /** What this player last called themselves, offered again at the next table. */
  name: v.optional(v.string(), ''),
});

export type Preferences = v.InferOutput<typeof schema>;

/** Settings that hold for both games. Each game keeps its own beside its screens. */
export const preferences = createSlot<Preferences>({
  name: 'preferences',
  unreadable: saves.settings,
  schema,
  initial: v.parse(schema, {}),
});

const deviceMotion = matchMedia('(prefers-reduced-motion: reduce)');
const deviceWantsLess = signal(deviceMotion.matches);
deviceMotion.addEventListener('change', ({ matches }) => (deviceWantsLess.value = matches));

/** Scripted animation asks this; `base.css` does the same for styles. */
export function wantsLessMotion(): boolean {
  return preferences.value.lessMotion || deviceWantsLess.value;
}

/** Keeps the root element's attributes, which the styles read, in step with the settings. */
export function applyPreferences(): void {
  effect(() => {
    const { theme, textSize } = preferences.value;
    const lessMotion = wantsLessMotion();
    Object.assign(document.documentElement.dataset, { theme, textSize, lessMotion });
  });
}
