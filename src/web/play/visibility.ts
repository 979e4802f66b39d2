import { signal } from '@preact/signals';

export const pageVisible = signal(!document.hidden);

function look(): void {
  pageVisible.value = !document.hidden && document.visibilityState !== 'hidden';
}

document.addEventListener('visibilitychange', look);
addEventListener('pageshow', look);
// Some browsers leave a page without saying that it was hidden.
addEventListener('pagehide', () => (pageVisible.value = false));
