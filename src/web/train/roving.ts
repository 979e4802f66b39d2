const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** How many places an arrow key moves, where up and down go by rows of `columns`. */
export function arrowStep({ key }: KeyboardEvent, columns = 1): number {
  return (STEPS[key] ?? 0) * (key === 'ArrowUp' || key === 'ArrowDown' ? columns : 1);
}

/** Moves the focus among a group's buttons with the arrow keys, Home and End. */
export function rove(event: KeyboardEvent, group: HTMLElement, columns = 1): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...group.querySelectorAll('button')];
  const here = buttons.indexOf(event.target as HTMLButtonElement);
  const step = { Home: -here, End: -here - 1 }[event.key] ?? arrowStep(event, columns);
  if (step === 0) return;
  event.preventDefault();
  buttons.at((here + step) % buttons.length)?.focus();
}
