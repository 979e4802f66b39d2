import type { JSX } from 'preact';
import * as t from '../../../words/compiled/text/set/stats.ts';
import { Stats } from '../../set/progress/stats/Stats.tsx';
import { Page } from '../../shell/Page.tsx';

export default function StatsPage(): JSX.Element {
  return (
    <Page title={t.title}>
      <Stats />
    </Page>
  );
}
