/** Guards what the library exports against callers that have no type checker. */
export function checkText(value: unknown, what: string): void {
  if (typeof value !== 'string')
    throw new TypeError(`${what} must be a string, not ${typeof value}.`);
}
