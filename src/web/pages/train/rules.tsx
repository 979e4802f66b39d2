import type { JSX } from 'preact';
import { href } from '../../shell/address.ts';
import { Page } from '../../shell/Page.tsx';
import TrainRules from '../../train/rules/TrainRules.tsx';

export default function RulesPage(): JSX.Element {
  return (
    <Page title="Mexican Train rules">
      <div class="paper stack">
        <h2>How to play</h2>
        <TrainRules />
        <div class="row">
          <a class="button primary large" href={href('train')}>
            Play Mexican Train
          </a>
          <a class="button large" href={href('train/learn')}>
            Learn by playing
          </a>
        </div>
      </div>
    </Page>
  );
}
