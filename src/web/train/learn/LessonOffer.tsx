import type { JSX } from 'preact';
import { href } from '../../shell/address.ts';
import type { SoloTrain } from '../solo.ts';

/** Points a newcomer to the guided game, until they make a move of their own. */
export function LessonOffer({ table }: { readonly table: SoloTrain }): JSX.Element | null {
  if (table.snapshot.value.events.length > 1) return null;
  return (
    <a class="train-lesson-offer" href={href('train/learn')}>
      New to it? Learn in five minutes
    </a>
  );
}
