import type { JSX } from 'preact';
import Settings from '../settings/Settings.tsx';
import { Page } from '../shell/Page.tsx';

export default function SettingsPage(): JSX.Element {
  return (
    <Page title="Settings">
      <div class="paper">
        <Settings />
      </div>
    </Page>
  );
}
