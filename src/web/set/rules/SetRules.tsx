import './set-rules.css';
import type { JSX } from 'preact';
import { ATTRIBUTES } from '../../../set/card.ts';
import { VARIANTS } from '../../../set/classic/variants.ts';
import { CardRow } from '../cards/Card.tsx';
import { AttributeFigure, Completion, Example } from './figures.tsx';

function Basics(): JSX.Element {
  return (
    <>
      <section>
        <h3>The cards</h3>
        <p>There are four things to notice about a card. No two of the 81 are the same.</p>
        <div class="set-rules-figures">
          {ATTRIBUTES.map((attribute) => (
            <AttributeFigure key={attribute} attribute={attribute} />
          ))}
        </div>
      </section>
      <section>
        <h3>What makes a set</h3>
        <p class="set-rules-rule">
          Three cards are a set when each of the four things is <b>all the same</b> or{' '}
          <b>all different</b>.
        </p>
        <p>So if you can say “two are, and one is not” about anything, it is not a set.</p>
        <div class="set-rules-figures">
          <Example cards={[10, 37, 64]} />
          <Example cards={[1, 41, 78]} />
          <Example cards={[46, 49, 53]} />
          <Example cards={[2, 29, 71]} />
        </div>
      </section>
      <section>
        <h3>How to find one</h3>
        <p>Any two cards need exactly one other. Pick two, work out the third, and look for it.</p>
        <div class="set-rules-figures">
          <Completion
            pair={[19, 49]}
            caption="Both are solid diamonds, so the third is too. After one and two comes three, and after red and blue, green."
          />
        </div>
      </section>
    </>
  );
}

function Variants(): JSX.Element {
  const { junior, chain, ultra } = VARIANTS;
  return (
    <section>
      <h3>Other ways to play the classic game</h3>
      <p>
        <b>{junior.title}.</b> {junior.summary}
      </p>
      <p>
        <b>{chain.title}.</b> {chain.summary}
      </p>
      <div class="set-rules-figures">
        <figure>
          <CardRow cards={[7, 16, 25]} />
          <figcaption>The last set stays in sight.</figcaption>
        </figure>
        <figure>
          <CardRow cards={[25, 49, 73]} />
          <figcaption>The next takes one card of it, and two from the table.</figcaption>
        </figure>
      </div>
      <p>
        <b>{ultra.title}.</b> {ultra.summary} That card need not be on the table.
      </p>
      <div class="set-rules-figures">
        <Completion pair={[4, 31]} caption="One pair." />
        <Completion pair={[64, 79]} caption="Another pair that needs the same card." />
      </div>
    </section>
  );
}

export default function SetRules(): JSX.Element {
  return (
    <div class="set-rules">
      <Basics />
      <section>
        <h3>The puzzle</h3>
        <ul>
          <li>Twelve cards hold exactly six sets. Tap three cards to claim one.</li>
          <li>The cards stay where they are, and one card can be in several sets.</li>
          <li>A wrong three counts as a mistake, and you are told why.</li>
          <li>
            Hints give the kind of set, then one card, then two. A hinted game sets no record.
          </li>
          <li>
            In a race everyone finds their own six on the same board. The first to finish wins.
          </li>
        </ul>
      </section>
      <section>
        <h3>The classic game</h3>
        <ul>
          <li>Twelve cards lie on the table. Claim a set and it is yours, and new cards come.</li>
          <li>If the table holds no set, three more cards are dealt. You need not ask.</li>
          <li>Against others, a wrong claim makes you wait. Coming second costs nothing.</li>
          <li>Play ends when no set is left, or at the number of sets that you chose.</li>
          <li>Most sets wins. A tie goes to whoever reached that score first.</li>
        </ul>
      </section>
      <Variants />
      <section>
        <h3>Keyboard and colours</h3>
        <p>
          Tab to the cards. Each then has a key of its own, or move with the arrows and choose with
          Space. If the colours are hard to tell apart, Settings has other palettes, and can write
          the colour on every card.
        </p>
      </section>
    </div>
  );
}
