import type { JSX } from 'preact';
import SetRules from '../../set/rules/SetRules.tsx';
import { href } from '../../shell/address.ts';
import { Page } from '../../shell/Page.tsx';

export default function SetRulesPage(): JSX.Element {
  return (
    <Page title="Rules of Set">
      <div class="paper stack">
        <h2>How to play</h2>
        <SetRules />
        <p class="row">
          <a class="button primary large" href={href('set')}>
            Play a puzzle
          </a>
          <a class="button large" href={href('set/drill')}>
            Practise first
          </a>
        </p>
      </div>
    </Page>
  );
}
