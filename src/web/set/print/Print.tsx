import './print.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ok, type Result } from '../../../core/result.ts';
import type { Card } from '../../../set/card.ts';
import { decodeBoard } from '../../../set/link.ts';
import { worksheet } from '../../../set/print/worksheet.ts';
import { announce } from '../../shell/Announcer.tsx';
import { href } from '../../shell/address.ts';
import { download } from '../../shell/files.ts';
import { PuzzleFields, SheetFields } from './PlanFields.tsx';
import { boardsFor, firstPlan, madePossible, newSeed, type Plan } from './plan.ts';

const SVG = 'image/svg+xml';

function linkedBoards(): Result<Card[][]> | null {
  const text = new URLSearchParams(location.search).get('board');
  if (text === null) return null;
  const board = decodeBoard(text);
  return board.ok ? ok([board.value]) : board;
}

function Sheets({ pages }: { readonly pages: readonly string[] }): JSX.Element {
  return (
    <>
      {pages.map((svg, index) => (
        <div key={index} class="print-sheet">
          <img
            src={`data:${SVG},${encodeURIComponent(svg)}`}
            alt={`Worksheet, page ${index + 1} of ${pages.length}`}
          />
          <button
            type="button"
            class="button"
            onClick={() => download(`set-page-${index + 1}.svg`, svg, SVG)}
          >
            Save page {index + 1} as SVG
          </button>
        </div>
      ))}
    </>
  );
}

export function Print(): JSX.Element {
  const state = useSignal(useMemo(firstPlan, []));
  const plan = state.value;
  const linked = useMemo(linkedBoards, []);
  const { seed, pages: pageCount, perPage, cards, sets, difficulty } = plan;
  const boards = useMemo(
    () => linked ?? ok(boardsFor({ seed, pages: pageCount, perPage, cards, sets, difficulty })),
    [linked, seed, pageCount, perPage, cards, sets, difficulty],
  );
  const pages = boards.ok ? worksheet(boards.value, plan) : boards;
  const change = (changed: Partial<Plan>): void => {
    state.value = madePossible({ ...state.value, ...changed });
  };
  return (
    <div class={`print print-${plan.paper}`}>
      <section class="paper stack print-form">
        <h2>Worksheets</h2>
        {!pages.ok && <p class="problem">{pages.refusal.message}</p>}
        <div class="row">
          {pages.ok && (
            <button type="button" class="button primary large" onClick={() => print()}>
              Print
            </button>
          )}
          {linked ? (
            <a class="button large" href={href('set/print')}>
              Other puzzles
            </a>
          ) : (
            <button
              type="button"
              class="button large"
              onClick={() => {
                change({ seed: newSeed() });
                announce('New puzzles are dealt.');
              }}
            >
              Deal again
            </button>
          )}
        </div>
        {!linked && <PuzzleFields plan={plan} onChange={change} />}
        <SheetFields plan={plan} onChange={change} />
      </section>
      <section class="print-sheets" aria-label="Preview">
        {pages.ok && <Sheets pages={pages.value} />}
      </section>
    </div>
  );
}
