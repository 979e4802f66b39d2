import './classic.css';
import type { JSX } from 'preact';
import { counted } from '../../../core/words.ts';
import type { ClassicView } from '../../../set/classic/types.ts';
import { VARIANTS } from '../../../set/classic/variants.ts';
import { type Audience, nameOf } from '../../../set/phrases.ts';
import { CardRow } from '../cards/Card.tsx';

export function lastSetElement(): Element | null {
  return document.querySelector('.piles-set');
}

interface Props {
  readonly view: ClassicView;
  readonly audience: Audience;
}

/** The deck, and the set that was last taken. */
export function Piles({ view: { deckCount, takes, config }, audience }: Props): JSX.Element {
  const last = takes.at(-1);
  const taker =
    last &&
    (config.seats > 1
      ? `Last set: ${nameOf(last.seat, audience)}`
      : `${counted(takes.length, 'set')} found`);
  return (
    <div class="piles" style={{ '--cards': VARIANTS[config.variant].claimSize }}>
      <p class="piles-deck" data-empty={deckCount === 0}>
        <b>{deckCount}</b> in deck
      </p>
      <div class="piles-set">{last && <CardRow cards={last.cards} />}</div>
      <p class="piles-taker">{taker ?? 'No sets yet'}</p>
    </div>
  );
}
