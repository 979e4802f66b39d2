import type { JSX } from 'preact';
import * as t from '../../../words/compiled/text/train/rules.ts';
import { href } from '../../shell/address.ts';
import { Page } from '../../shell/Page.tsx';
import TrainRules from '../../train/rules/TrainRules.tsx';

export default function RulesPage(): JSX.Element {
  return (
    <Page title={t.title}>
      <div class="paper stack">
        <h2>{t.howToPlay}</h2>
        <TrainRules />
        <div class="row">
          <a class="button primary large" href={href('train?new')}>
            {t.play}
          </a>
          <a class="button large" href={href('train/learn')}>
            {t.learn}
          </a>
        </div>
      </div>
    </Page>
  );
}
