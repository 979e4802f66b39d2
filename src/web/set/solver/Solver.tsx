import './solver.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { capitalised, counted } from '../../../core/words.ts';
import { type Card as Code, cardName } from '../../../set/card.ts';
import { areDistinctCards } from '../../../set/claim.ts';
import { findSets } from '../../../set/sets.ts';
import { announce } from '../../shell/Announcer.tsx';
import { Card } from '../cards/Card.tsx';
import { Answers } from './Answers.tsx';
import { Picker } from './Picker.tsx';
import { Typed } from './Typed.tsx';

/** The cards are kept with the tab's history, so that a reload or Back finds them again. */
function keptCards(): readonly Code[] {
  const kept: unknown = history.state;
  return Array.isArray(kept) && areDistinctCards(kept) ? kept : [];
}

function tally(cards: readonly Code[]): string {
  return `${counted(cards.length, 'card')}, ${counted(findSets(cards).length, 'set')}`;
}

export function Solver(): JSX.Element {
  const cards = useSignal(keptCards());
  const earlier = useSignal<readonly (readonly Code[])[]>([]);
  const heading = useRef<HTMLHeadingElement>(null);

  function show(next: readonly Code[], news: string): void {
    cards.value = next;
    history.replaceState(next, '');
    announce(`${news} ${tally(next)}.`);
  }
  function change(next: readonly Code[], news: string): void {
    earlier.value = [...earlier.value, cards.value];
    show(next, news);
  }
  function toggle(card: Code): void {
    const others = cards.value.filter((other) => other !== card);
    const name = capitalised(cardName(card));
    if (others.length < cards.value.length) change(others, `${name} removed.`);
    else change([...others, card], `${name} added.`);
  }
  function undo(): void {
    const before = earlier.value.at(-1);
    earlier.value = earlier.value.slice(0, -1);
    if (before) show(before, 'Undone.');
  }

  return (
    <div class="solver">
      <section class="paper stack">
        <h2>Tap in your cards</h2>
        <Picker chosen={cards.value} onToggle={toggle} />
        <p class="solver-tally">{tally(cards.value)}</p>
        <Typed
          onRead={(read) => {
            change(read, 'The cards are read.');
            heading.current?.focus();
          }}
        />
      </section>
      <div class="stack">
        <section class="stack">
          <div class="row solver-head">
            <h2 ref={heading} tabIndex={-1}>
              Your table
            </h2>
            <button
              type="button"
              class="button"
              aria-disabled={earlier.value.length === 0}
              onClick={undo}
            >
              Undo
            </button>
            <button
              type="button"
              class="button"
              aria-disabled={cards.value.length === 0}
              onClick={() => cards.value.length > 0 && change([], 'Cleared.')}
            >
              Clear
            </button>
          </div>
          <p class="help">
            {cards.value.length === 0
              ? 'Your cards appear here, and below them every set that they hold.'
              : 'Tap a card to take it away.'}
          </p>
          <div class="solver-cards solver-table">
            {cards.value.map((card, index) => (
              <button
                key={card}
                type="button"
                class="solver-card"
                aria-label={`Remove card ${index + 1}, ${cardName(card)}`}
                onClick={({ currentTarget: button }) => {
                  const neighbour = button.nextElementSibling ?? button.previousElementSibling;
                  ((neighbour as HTMLElement | null) ?? heading.current)?.focus();
                  toggle(card);
                }}
              >
                <Card card={card} />
                <span class="solver-badge">{index + 1}</span>
              </button>
            ))}
          </div>
        </section>
        {cards.value.length >= 3 && <Answers cards={cards.value} />}
      </div>
    </div>
  );
}
