import './results.css';
import type { JSX } from 'preact';
import { standingsOf } from '../../../train/scoring.ts';
import * as t from '../../../words/compiled/text/train/results.ts';

interface Props {
  readonly names: readonly string[];
  /** A row for each finished round. */
  readonly scores: readonly (readonly number[])[];
}

/** Every round's points, with the leader first. */
export function ScoreSheet({ names, scores }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide sheet must scroll by keyboard.
    <section class="train-score-sheet" aria-label={t.scoreSheet} tabIndex={0}>
      <table>
        <caption>{t.caption}</caption>
        <thead>
          <tr>
            <th scope="col">{t.player}</th>
            <th scope="col">{t.total}</th>
            {scores.map((_, round) => (
              <th key={round} scope="col">
                {t.roundColumn({
                  word: (parts) => (
                    <span class={round > 0 ? 'visually-hidden' : undefined}>{parts}</span>
                  ),
                  round: round + 1,
                })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standingsOf(scores, names.length).map(({ seat, score }) => (
            <tr key={seat}>
              <th scope="row">{names[seat]}</th>
              <td class="train-score-sheet-total">{score}</td>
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
