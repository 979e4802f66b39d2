import type { JSX } from 'preact';
import * as t from '../../../words/compiled/text/set/solver.ts';
import { Solver } from '../../set/solver/Solver.tsx';
import { Page } from '../../shell/Page.tsx';

export default function SolverPage(): JSX.Element {
  return (
    <Page title={t.title}>
      <Solver />
    </Page>
  );
}
