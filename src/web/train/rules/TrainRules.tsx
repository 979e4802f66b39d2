import './train-rules.css';
import type { JSX } from 'preact';
import { LESSONS } from './lessons.tsx';

/** The Classic rules, with pictures. It belongs on `.paper`, under a second-level heading. */
export default function TrainRules(): JSX.Element {
  return (
    <div class="stack train-rules">
      <p class="train-rules-aim">
        Be the first to play all your tiles. Whatever is left in your hand counts against you, and
        the lowest total wins.
      </p>
      {LESSONS.map(({ title, paragraphs, picture }) => (
        <section key={title}>
          <div>
            <h3>{title}</h3>
            {paragraphs.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </div>
          {picture}
        </section>
      ))}
      <section>
        <div>
          <h3>Other ways to play</h3>
          <p>
            Those are the Classic rules. Choose another way when you set up a game, or change one
            thing at a time under “House rules”.
          </p>
        </div>
        <dl>
          <dt>Quick</dt>
          <dd>Classic, but only three rounds.</dd>
          <dt>Boxed</dt>
          <dd>
            Whoever is dealt the engine starts. The first turn is one tile, like any other. You must
            cover your own double, and start your own train before using the Mexican one.
          </dd>
          <dt>Children</dt>
          <dd>One tile every turn, nothing special about doubles, and three rounds.</dd>
        </dl>
      </section>
    </div>
  );
}
