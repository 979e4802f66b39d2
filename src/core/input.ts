/** Someone's input, made short and safe enough to show inside a one-line message. */
export function quoted(text: string): string {
  const characters = [
    ...text
      .slice(0, 100)
      .replace(/[\p{C}\s]+/gu, ' ')
      .trim(),
  ];
  return `"${characters.slice(0, 40).join('')}${characters.length > 40 ? '…' : ''}"`;
}

/** Guards what the library exports against callers that have no type checker. */
export function checkText(value: unknown, what: string): void {
  if (typeof value !== 'string')
    throw new TypeError(`${what} must be a string, not ${typeof value}.`);
}
