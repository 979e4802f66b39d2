import type { Socket } from 'socket.io';
import type { Refusal } from '../core/result.ts';
import type { Update } from '../protocol/replies.ts';
import type { Outlet } from './feed.ts';
import { updateJson } from './update-json.ts';

/** A client with this many messages unread has stopped listening, and can catch up by returning. */
const LONGEST_BACKLOG = 1000;
/** In Socket.IO's protocol, an event in the main namespace is this and then its JSON. */
const EVENT_PACKET = '2';

/**
 * All that goes out on one socket. System calls are the dearest part of a move, so messages wait
 * until the work in hand is done, and then each socket's go in one write.
 */
export class Wire implements Outlet {
  static #waiting: Wire[] = [];
  readonly #socket: Socket;
  #outbox: (() => void)[] | null = null;
  /** The view that the client holds. */
  #view: unknown;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  static sendAll(): void {
    for (const wire of Wire.#waiting.splice(0)) wire.#send();
  }

  /** As `socket.emit`, which would write the JSON itself and search all of it for binary data. */
  update(update: Update): void {
    // Every way in and every change of seat comes with `room`, and starts from a whole view.
    if (update.room) this.#view = undefined;
    const packet = `${EVENT_PACKET}["update",${updateJson(update, this.#view)}]`;
    if (update.game) this.#view = update.game.view;
    this.post(() => this.#socket.conn.write(packet));
  }

  dismiss(reason: Refusal): void {
    this.post(() => this.#socket.emit('dismissed', reason));
  }

  /** Has `write` called in its turn. */
  post(write: () => void): void {
    if (this.#outbox) {
      this.#outbox.push(write);
      return;
    }
    this.#outbox = [write];
    if (Wire.#waiting.push(this) === 1) process.nextTick(Wire.sendAll);
  }

  #send(): void {
    const writes = this.#outbox ?? [];
    this.#outbox = null;
    const { conn, request } = this.#socket;
    const queue = conn as unknown as { writeBuffer?: unknown[] };
    const backlog = queue.writeBuffer?.length;
    // An empty queue dates from the last move, and would drag these messages into the old heap.
    if (backlog === 0) queue.writeBuffer = [];
    if ((backlog ?? 0) > LONGEST_BACKLOG) {
      conn.close(true);
      return;
    }
    const last = writes.pop();
    // While its transport is busy Engine.IO queues, and the next write takes the whole queue.
    const { writable } = conn.transport;
    conn.transport.writable = false;
    for (const write of writes) write();
    conn.transport.writable = writable;
    request.socket.cork();
    last?.();
    request.socket.uncork();
  }
}
