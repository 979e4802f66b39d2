import './styles/index.css';
import { type ComponentType, render } from 'preact';
import { currentRoute } from './shell/address.ts';
import { LoadFailed } from './shell/lazy.tsx';
import { keepForOffline } from './shell/offline.ts';
import { applyPreferences } from './shell/preferences.ts';

/** Each file under `pages` is a route, and loads only when it is visited. */
const pages = import.meta.glob<{ default: ComponentType }>('./pages/**/*.tsx');

async function loadPage(route: string): Promise<ComponentType> {
  const folder = route.replace(/\/[^/]*$/, '');
  const load = pages[`./pages/${route || 'index'}.tsx`] ?? pages[`./pages/${folder}.tsx`];
  try {
    return load ? (await load()).default : LoadFailed;
  } catch {
    return LoadFailed;
  }
}

applyPreferences();
// Not a top-level await: the pages import from this chunk, and would wait on it for ever.
void loadPage(currentRoute()).then((Screen) => {
  render(<Screen />, document.getElementById('app') as HTMLElement);
  keepForOffline();
});
