import './results.css';
import type { JSX } from 'preact';
import { totalsOf } from '../../../train/scoring.ts';

interface Props {
  readonly names: readonly string[];
  /** A row for each finished round. */
  readonly scores: readonly (readonly number[])[];
}

/** Every round's points, with the lowest total first. */
export function ScoreSheet({ names, scores }: Props): JSX.Element {
  const totals = totalsOf(scores, names.length);
  const ranked = totals.map((total, seat) => ({ total, seat })).sort((a, b) => a.total - b.total);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide sheet must scroll by keyboard.
    <section class="train-score-sheet" aria-label="Score sheet" tabIndex={0}>
      <table>
        <caption>Points by round. The lowest total wins.</caption>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Total</th>
            {scores.map((_, round) => (
              <th key={round} scope="col">
                <span class={round > 0 ? 'visually-hidden' : undefined}>Round </span>
                {round + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ seat, total }) => (
            <tr key={seat}>
              <th scope="row">{names[seat]}</th>
              <td class="train-score-sheet-total">{total}</td>
              {scores.map((row, round) => (
                <td key={round}>{row[seat]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
