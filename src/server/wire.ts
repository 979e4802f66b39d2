import type { Socket } from 'socket.io';
import type { Refusal } from '../core/result.ts';
import type { Update } from '../protocol/replies.ts';
import type { Outlet } from './feed.ts';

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

/** All that goes out on one socket. Most of a move's cost is here, in JSON and in system calls. */
export class Wire implements Outlet {
  readonly #socket: Socket;
  #unanswered = 0;
  /** An update that waits, within this turn of the event loop, for an answer to share its packet. */
  #held: string | null = null;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  /** As `socket.emit`, which would write the JSON itself and search all of it for binary data. */
  update(update: Update): void {
    this.#release();
    this.#held = `${EVENT_PACKET}["update",${updateJson(update)}]`;
    if (this.#unanswered > 0) setImmediate(() => this.#release());
    else this.#release();
  }

  dismiss(reason: Refusal): void {
    this.#release();
    this.#socket.emit('dismissed', reason);
  }

  /** Notes that a request has come, and gives the means to answer it. */
  expect(acknowledge: (reply: unknown) => void): (reply: unknown) => void {
    this.#unanswered++;
    return (reply) => {
      this.#unanswered--;
      const { conn, request } = this.#socket;
      // While its transport is busy Engine.IO queues, and the next write takes the whole queue.
      const { writable } = conn.transport;
      conn.transport.writable = false;
      this.#release();
      conn.transport.writable = writable;
      request.socket.cork();
      acknowledge(reply);
      request.socket.uncork();
    };
  }

  #release(): void {
    if (this.#held === null) return;
    const { conn } = this.#socket;
    const queue = conn as unknown as { writeBuffer?: unknown[] };
    const backlog = queue.writeBuffer?.length;
    // An empty queue dates from the last move, and would drag this message into the old heap.
    if (backlog === 0) queue.writeBuffer = [];
    if ((backlog ?? 0) > LONGEST_BACKLOG) conn.close(true);
    else conn.write(this.#held);
    this.#held = null;
  }
}
