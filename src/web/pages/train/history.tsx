import type { JSX } from 'preact';
import { Page } from '../../shell/Page.tsx';
import { History } from '../../train/history/History.tsx';

export default function HistoryPage(): JSX.Element {
  return (
    <Page title="Your Mexican Train games">
      <History />
    </Page>
  );
}
