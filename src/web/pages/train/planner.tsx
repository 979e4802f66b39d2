import type { JSX } from 'preact';
import { title } from '../../../words/compiled/text/train/planner.ts';
import { Page } from '../../shell/Page.tsx';
import { Planner } from '../../train/planner/Planner.tsx';

export default function PlannerPage(): JSX.Element {
  return (
    <Page title={title}>
      <Planner />
    </Page>
  );
}
