/** Moves the focus, unless someone is in the middle of writing. */
export function offerFocus(element: HTMLElement | null): void {
  if (!document.activeElement?.matches('input[type=text], input:not([type]), textarea')) {
    element?.focus({ preventScroll: true });
  }
}

/** Gives the keys back to the cards. */
export function focusBoard(): void {
  offerFocus(document.querySelector('.board-grid'));
}
