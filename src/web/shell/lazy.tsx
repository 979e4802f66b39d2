import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';

export function LoadFailed(): JSX.Element {
  return (
    <div class="paper stack" role="alert">
      <p>This part of Parlour did not load. Check your connection. Your games are safe.</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        Try again
      </button>
    </div>
  );
}

const unfetched = new Set<() => Promise<void>>();

/** Fetches lazy components early, for a page that must outlast a break in its network. */
export async function fetchLazyParts(isConnected: () => boolean): Promise<void> {
  // A part's script may add parts of its own, which this loop then reaches too.
  for (const fetchPart of unfetched) if (isConnected()) await fetchPart();
}

/** A component whose script is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  const fetchPart = async (): Promise<void> => {
    unfetched.delete(fetchPart);
    loaded.value = await load().then(
      (module) => module.default,
      () => LoadFailed,
    );
  };
  unfetched.add(fetchPart);
  return (props: Props): JSX.Element | null => {
    if (unfetched.has(fetchPart)) void fetchPart();
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
