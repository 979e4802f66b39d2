import type { JSX } from 'preact';
import { Solver } from '../../set/solver/Solver.tsx';
import { Page } from '../../shell/Page.tsx';

export default function SolverPage(): JSX.Element {
  return (
    <Page title="Set solver">
      <Solver />
    </Page>
  );
}
