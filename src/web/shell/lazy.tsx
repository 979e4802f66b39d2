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

/** A component whose script is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  let requested = false;
  return (props: Props): JSX.Element | null => {
    if (!requested) {
      requested = true;
      load().then(
        (module) => (loaded.value = module.default),
        () => (loaded.value = LoadFailed),
      );
    }
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
