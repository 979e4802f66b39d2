/** "1 tile", "2 tiles". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** "Ann", "Ann and Bo", "Ann, Bo and Cy". */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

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
