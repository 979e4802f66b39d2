import type { JSX } from 'preact';
import { Drill } from '../../set/progress/drill/Drill.tsx';
import { Page } from '../../shell/Page.tsx';

export default function DrillPage(): JSX.Element {
  return (
    <Page title="Learn and practise Set">
      <Drill />
    </Page>
  );
}
