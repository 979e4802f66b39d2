import type { JSX } from 'preact';
import { Page } from '../../shell/Page.tsx';
import { Planner } from '../../train/planner/Planner.tsx';

export default function PlannerPage(): JSX.Element {
  return (
    <Page title="Train planner">
      <Planner />
    </Page>
  );
}
