type Fields = Readonly<Record<string, unknown>>;

/** The JSON of a `Patch`, or nothing where the two values are equal. */
type Difference = string;
type Compare = (before: unknown, after: unknown) => Difference;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function replacement(value: unknown): Difference {
  return typeof value === 'number' && Number.isFinite(value)
    ? `[${value}]`
    : JSON.stringify([value]);
}

function ofLists(before: readonly unknown[], after: readonly unknown[]): Difference {
  if (before.length === after.length) {
    let parts = '';
    for (let index = 0; index < after.length; index++) {
      const part = difference(before[index], after[index]);
      if (part) parts += `${parts && ','}"${index}":${part}`;
    }
    return parts && `{${parts}}`;
  }
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && !difference(before[head], after[head])) head++;
  let tail = 0;
  while (head + tail < shorter && !difference(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const added = JSON.stringify(after.slice(head, after.length - tail));
  return `[${head},${before.length - head - tail},${added}]`;
}

function ofFields(before: Fields, after: Fields, ofField: Compare): Difference {
  // A patch cannot take a field away.
  for (const name in before) {
    if (after[name] === undefined && before[name] !== undefined) return replacement(after);
  }
  let parts = '';
  for (const name in after) {
    const was = before[name];
    const is = after[name];
    const part = was === is ? '' : ofField(was, is);
    if (part) parts += `${parts && ','}${JSON.stringify(name)}:${part}`;
  }
  return parts && `{${parts}}`;
}

function difference(before: unknown, after: unknown, ofField: Compare = difference): Difference {
  if (before === after) return '';
  if (Array.isArray(before) && Array.isArray(after)) return ofLists(before, after);
  if (isFields(before) && isFields(after)) return ofFields(before, after, ofField);
  return replacement(after);
}

const RECENT_KEPT = 4;
const recent: { before: unknown; after: unknown; found: Difference }[] = [];

/** Seats are told one after another, and what they all see has changed alike for each. */
function remembered(before: unknown, after: unknown): Difference {
  if (typeof after !== 'object') return difference(before, after);
  const known = recent.find((each) => each.after === after && each.before === before);
  if (known) return known.found;
  const found = difference(before, after);
  if (recent.unshift({ before, after, found }) > RECENT_KEPT) recent.pop();
  return found;
}

/**
 * The patch from one view to the next, as JSON. Shared objects only
 * make it quicker: the text depends on the two values alone, so it tells no more than they do.
 */
export function patchJson(before: unknown, after: unknown): string {
  return difference(before, after, remembered) || '{}';
}
