import type { JSX } from 'preact';
import { title } from '../../../words/compiled/text/train/history.ts';
import { Page } from '../../shell/Page.tsx';
import { History } from '../../train/history/History.tsx';

export default function HistoryPage(): JSX.Element {
  return (
    <Page title={title}>
      <History />
    </Page>
  );
}
