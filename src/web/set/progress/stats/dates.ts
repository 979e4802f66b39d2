/** "5 Mar", with the year unless it is this one. */
export function shortDate(date: Date): string {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year });
}
