import './slots.css';
import type { JSX } from 'preact';
import { range } from '../../../core/list.ts';
import type { PuzzleView } from '../../../set/puzzle/types.ts';
import * as t from '../../../words/compiled/text/set/puzzle.ts';
import { Card } from '../cards/Card.tsx';
import { unseen } from '../tags.tsx';

export function slotElement(slot: number): Element | null {
  return document.querySelector(`.set-slots > :nth-child(${slot + 1})`);
}

interface Props {
  readonly view: PuzzleView;
  /** The slot of a set that was just claimed again. */
  readonly repeated: number | undefined;
}

/** A place for each set on the board. Those that were missed fill the rest at the end. */
export function Slots({
  view: { total, found, missed, seat, solvers },
  repeated,
}: Props): JSX.Element {
  const sets = [...found.map(({ cards }) => cards), ...(missed ?? [])];
  return (
    <ol
      class="set-slots"
      aria-label={t.slots}
      data-many={total > 7}
      data-crowded={total > 6 || solvers.length > 1}
    >
      {range(total).map((slot) => {
        const isMissed = seat !== null && !!missed && slot >= found.length;
        const tag = slot === repeated ? t.againTag : isMissed && t.missedTag;
        return (
          <li key={slot} aria-current={slot === repeated} data-missed={isMissed}>
            {tag && <span class="set-slots-tag">{tag}</span>}
            {sets[slot]?.map((card) => <Card key={card} card={card} />) ?? (
              <span class="set-slots-number">{t.emptySlot({ number: slot + 1, unseen })}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
