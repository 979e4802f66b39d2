import type { JSX } from 'preact';
import { Print } from '../../set/print/Print.tsx';
import { Page } from '../../shell/Page.tsx';

export default function PrintPage(): JSX.Element {
  return (
    <Page title="Print puzzles">
      <Print />
    </Page>
  );
}
