import type { JSX } from 'preact';
import { href } from '../shell/address.ts';
import { Page } from '../shell/Page.tsx';

export function Home(): JSX.Element {
  return (
    <Page title="Parlour">
      <div class="paper stack">
        <h2>Pull up a chair</h2>
        <p>Two table games, alone or with family.</p>
        <div class="row">
          <a class="button primary" href={href('train')}>
            Play Mexican Train
          </a>
          <a class="button" href={href('set')}>
            Play the Set puzzle
          </a>
        </div>
      </div>
    </Page>
  );
}
