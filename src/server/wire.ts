import type { Socket } from 'socket.io';
import type { Update } from '../protocol/replies.ts';

/** A client with this many messages unread has stopped listening, and can catch up by returning. */
const LONGEST_BACKLOG = 1000;
/** In Socket.IO's protocol, an event in the main namespace is this and then its JSON. */
const EVENT_PACKET = '2';

/** For each field of a view, the value last written and its JSON. */
const lastWritten = new Map<string, { value: unknown; json: string }>();

/**
 * Seats are told one after another, and their views share most of their parts, so each part is
 * written once. Only the very same object is reused, which can tell a seat nothing it was not given.
 */
function viewJson(view: unknown): string {
  if (typeof view !== 'object' || view === null || Array.isArray(view)) return JSON.stringify(view);
  let fields = '';
  for (const [name, value] of Object.entries(view)) {
    if (value === undefined) continue;
    let last = lastWritten.get(name);
    if (!last || last.value !== value) {
      last = { value, json: `${JSON.stringify(name)}:${JSON.stringify(value)}` };
      lastWritten.set(name, last);
    }
    fields += fields ? `,${last.json}` : last.json;
  }
  return `{${fields}}`;
}

export function updateJson({ game, ...rest }: Update): string {
  if (!game) return JSON.stringify(rest);
  const withoutView = JSON.stringify({ ...rest, game: { ...game, view: undefined } });
  return `${withoutView.slice(0, -'}}'.length)},"view":${viewJson(game.view)}}}`;
}

/** As `socket.emit`, which would write the JSON itself and search all of it for binary data first. */
export function sendUpdate({ conn }: Socket, update: Update): void {
  const { writeBuffer } = conn as unknown as { writeBuffer?: unknown[] };
  if ((writeBuffer?.length ?? 0) > LONGEST_BACKLOG) conn.close(true);
  else conn.write(`${EVENT_PACKET}["update",${updateJson(update)}]`);
}
