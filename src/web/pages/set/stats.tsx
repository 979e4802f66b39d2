import type { JSX } from 'preact';
import { Stats } from '../../set/progress/stats/Stats.tsx';
import { Page } from '../../shell/Page.tsx';

export default function StatsPage(): JSX.Element {
  return (
    <Page title="Your Set statistics">
      <Stats />
    </Page>
  );
}
