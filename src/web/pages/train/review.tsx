import type { JSX } from 'preact';
import { title } from '../../../words/compiled/text/train/import.ts';
import { Page } from '../../shell/Page.tsx';
import { OpenRecord } from '../../train/review/OpenRecord.tsx';

export default function ReviewPage(): JSX.Element {
  return (
    <Page title={title}>
      <OpenRecord />
    </Page>
  );
}
