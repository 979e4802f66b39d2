import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../core/list.ts';
import { capitalised } from '../../../../core/words.ts';
import { type Card, cardName, thirdCard } from '../../../../set/card.ts';
import { kindName } from '../../../../set/explain.ts';
import type { Audience } from '../../../../set/phrases.ts';
import { Choice } from '../../../shell/fields.tsx';
import { Icon } from '../../../shell/Icon.tsx';
import { Board } from '../../board/Board.tsx';
import { CardRow } from '../../cards/Card.tsx';
import { kindOfSet } from '../kinds.ts';
import type { Search } from '../timeline.ts';
import { openSetsName, searchSentence, stepName } from './captions.ts';

interface Props {
  readonly searches: readonly Search[];
  readonly audience: Audience;
}

function whyASet(set: readonly Card[]): string {
  const kind = kindOfSet(set);
  if (kind) return `${capitalised(kindName(kind))}.`;
  return `Each pair is completed by ${cardName(thirdCard(at(set, 0), at(set, 1)))}.`;
}

/** Steps through a game, showing each table with the sets that lay on it. */
export function Replay({ searches, audience }: Props): JSX.Element {
  const [{ step, shown }, setPlace] = useState({ step: 0, shown: 0 });
  const search = at(searches, step);
  const { layout, sets, finder } = search;
  const set = at(sets, shown);

  function stepButton(label: string, icon: 'back' | 'next', to: number): JSX.Element {
    const go = (): void => {
      if (searches[to]) setPlace({ step: to, shown: 0 });
    };
    return (
      <button
        type="button"
        class="button"
        aria-label={label}
        aria-disabled={!searches[to]}
        onClick={go}
      >
        <Icon name={icon} />
      </button>
    );
  }

  return (
    <section class="replay" aria-label="Replay">
      <div class="replay-steps">
        {stepButton('Previous set', 'back', step - 1)}
        <p role="status">
          <b>{stepName(searches, step)}</b>{' '}
          <span class="help">{searchSentence(search, audience)}</span>
        </p>
        {stepButton('Next set', 'next', step + 1)}
      </div>
      <div class="replay-table">
        <Board
          cards={[...layout.cards, ...layout.previous]}
          selected={set}
          tagOf={(card) => (layout.previous.includes(card) ? 'Last set' : undefined)}
        />
      </div>
      <div class="replay-sets">
        <Choice
          label={openSetsName(search)}
          help={whyASet(set)}
          value={shown}
          onChange={(chosen) => setPlace({ step, shown: chosen })}
          options={sets.map((cards, index) => ({
            value: index,
            label: (
              <>
                <CardRow cards={cards} upright />
                {index === 0 && finder !== null && <span class="replay-found">Found</span>}
              </>
            ),
          }))}
        />
      </div>
    </section>
  );
}
