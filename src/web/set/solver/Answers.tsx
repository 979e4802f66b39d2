import type { JSX } from 'preact';
import { at } from '../../../core/list.ts';
import { counted, listed } from '../../../core/words.ts';
import type { Card } from '../../../set/card.ts';
import { encodeBoard } from '../../../set/link.ts';
import { checkBoard } from '../../../set/puzzle/board.ts';
import { setsByPlace } from '../../../set/solution.ts';
import { href } from '../../shell/address.ts';
import { CardRow } from '../cards/Card.tsx';

/** Every set among the cards. */
export function Answers({ cards }: { readonly cards: readonly Card[] }): JSX.Element {
  const sets = setsByPlace(cards);
  const query = `?board=${encodeBoard(cards)}`;
  return (
    <section class="stack">
      <h2>{sets.length === 0 ? 'No set here' : counted(sets.length, 'set')}</h2>
      {sets.length > 0 && (
        <ol class="solver-sets" aria-label="Sets">
          {sets.map((places) => (
            <li key={places.join()}>
              <CardRow cards={places.map((place) => at(cards, place - 1))} />
              Cards {listed(places)}
            </li>
          ))}
        </ol>
      )}
      {checkBoard(cards).ok && (
        <p class="row">
          <a class="button" href={href(`set${query}`)}>
            Play as a puzzle
          </a>
          <a class="button" href={href(`set/print${query}`)}>
            Print
          </a>
        </p>
      )}
    </section>
  );
}
