import type { JSX } from 'preact';
import { Page } from '../../shell/Page.tsx';
import { OpenRecord } from '../../train/review/OpenRecord.tsx';

export default function ReviewPage(): JSX.Element {
  return (
    <Page title="Look back at a game">
      <OpenRecord />
    </Page>
  );
}
