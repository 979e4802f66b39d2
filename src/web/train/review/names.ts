const LONGEST_NAME = 40;

/** A record's seat names, made fit to show: none empty, none endless, and no two alike. */
export function distinctNames(seats: readonly string[]): string[] {
  const names = seats.map((name) => [...name.trim()].slice(0, LONGEST_NAME).join('') || 'Player');
  return names.map((name, seat) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${seat + 1}`,
  );
}
