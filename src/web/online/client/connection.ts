import { signal } from '@preact/signals';
import { io, type Socket } from 'socket.io-client';
import { AGAIN, newQueue, retry, sleep } from '../../../core/async.ts';
import type { Refusal } from '../../../core/result.ts';
import { PATHS, PROTOCOL_VERSION, RETRYABLE } from '../../../protocol/constants.ts';
import type { Note, Reply, ServerMessages, Update } from '../../../protocol/replies.ts';
import { unpatcher } from '../../../protocol/replies.ts';
import type { RequestName, Requests } from '../../../protocol/requests.ts';
import { type Received, reword } from '../../../words/reword.ts';

export type Ask = <Name extends RequestName>(
  name: Name,
  request: Requests[Name],
) => Promise<Reply<Name>>;

export interface ConnectionOptions extends Partial<ServerMessages> {
  /** The root of the app. */
  readonly url: URL;
  /** Runs first on every connection. Its `ask` rejects if that connection fails. */
  readonly greet?: (ask: Ask) => Promise<void>;
}

const PAUSE_MS = 1500;
const PATIENCE_MS = 10_000;
/** A connection that died while the phone slept looks open, so `time` is given up on quickly. */
const PATIENCE_FOR: Partial<Record<RequestName, number>> = {
  time: 4000,
  open: 30_000,
  join: 30_000,
};

/** The socket that a request was sent on has gone. */
class Dropped extends Error {}

const pause = (): Promise<void> => sleep(PAUSE_MS);

function rewordRefusal<Sent extends Omit<Received, 'text'> & { message: string }>(
  sent: Sent,
): Sent {
  return { ...sent, message: reword({ ...sent, text: sent.message }) };
}

function rewordNote(note: Note): Note {
  return note.type === 'chat' ? note : { ...note, text: reword(note) };
}

function rewordUpdate(update: Update): Update {
  const { room, notes } = update;
  return {
    ...update,
    ...(room?.obstacle && { room: { ...room, obstacle: rewordRefusal(room.obstacle) } }),
    ...(notes && { notes: notes.map(rewordNote) }),
  };
}

/**
 * The connection to the server. It mends itself, and every request gets its answer in the end.
 * Refusals and notes are put into this reader's words as they arrive, so screens just show them.
 */
export class Connection {
  readonly state = signal<'connecting' | 'live' | 'lost'>('connecting');
  /** What the server gave as its reason for keeping us waiting. */
  readonly waitReason = signal<Refusal | null>(null);
  /** The request that is waiting for its answer. */
  readonly sending = signal<RequestName | null>(null);
  readonly #socket: Socket;
  readonly #queue = newQueue();
  #onLive: (() => void) | undefined;
  #clockOffset = 0;
  #closed = false;

  constructor({ url, greet, update, dismissed }: ConnectionOptions) {
    const socket = io(url.origin, {
      path: url.pathname + PATHS.socket,
      transports: ['websocket'],
      auth: { protocol: PROTOCOL_VERSION },
      forceNew: true,
      timeout: PATIENCE_MS,
      reconnectionDelay: 300,
      reconnectionDelayMax: 3000,
    });
    this.#socket = socket;
    socket.on('connect', async () => {
      try {
        await Promise.all([this.#readClock(), greet?.(this.#ask)]);
      } catch (error) {
        if (error instanceof Dropped) return;
        throw error;
      }
      this.state.value = 'live';
      this.#onLive?.();
    });
    socket.on('disconnect', () => this.#lose());
    socket.on('connect_error', ({ data }: Error & { data?: Refusal }) =>
      this.#lose(data && rewordRefusal(data)),
    );
    const whole = unpatcher();
    if (update) socket.on('update', (sent) => update(rewordUpdate(whole(sent))));
    if (dismissed) socket.on('dismissed', (reason) => dismissed(rewordRefusal(reason)));
  }

  /** The server's clock. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  /** Sends requests one at a time, each again and unchanged until it is answered. */
  readonly request: Ask = (name, request) =>
    this.#queue(async () => {
      this.sending.value = name;
      const doubt = setTimeout(() => this.check(), PAUSE_MS);
      const answer = await this.#insist(name, request);
      clearTimeout(doubt);
      this.sending.value = null;
      return answer;
    });

  /** Makes sure that a connection which looks open is so. */
  check(): void {
    if (this.state.peek() === 'live') this.#readClock().catch(() => {});
  }

  /** For when the network may just have come back: does not wait for the next attempt. */
  wake(): void {
    if (this.#socket.connected) this.check();
    else this.#redial();
  }

  close(): void {
    this.#closed = true;
    this.#socket.disconnect();
  }

  #redial(): void {
    if (!this.#closed) this.#socket.disconnect().connect();
  }

  #lose(reason?: Refusal): void {
    this.state.value = 'lost';
    this.waitReason.value = reason ?? null;
    // Socket.IO tries again by itself, except when the server turned it away.
    void pause().then(() => this.#socket.active || this.#redial());
  }

  async #readClock(): Promise<void> {
    const sent = Date.now();
    const reply = await this.#ask('time', {});
    const margin = (Date.now() - sent) / 2;
    const offset = reply.ok ? reply.value.now - sent - margin : this.#clockOffset;
    // A reading that agrees with ours, within its margin, would only make clocks on screen jitter.
    if (Math.abs(offset - this.#clockOffset) > margin) this.#clockOffset = Math.round(offset);
  }

  /** One request, sent again on each new connection until one of them brings its answer. */
  readonly #insist: Ask = (name, request) =>
    retry(async () => {
      if (this.state.peek() !== 'live') await new Promise<void>((wake) => (this.#onLive = wake));
      return this.#ask(name, request).catch((): typeof AGAIN => AGAIN);
    });

  /** One request on the present connection, repeated while the server says to wait. */
  readonly #ask: Ask = (name, request) => {
    const socket = this.#socket;
    const { id } = socket;
    const isSameConnection = (): boolean => socket.connected && socket.id === id;
    return retry<Reply<typeof name>>(async () => {
      if (!isSameConnection()) throw new Dropped();
      const reply: Reply<typeof name> = await socket
        .timeout(PATIENCE_FOR[name] ?? PATIENCE_MS)
        .emitWithAck(name, request)
        .catch(() => {
          if (isSameConnection()) this.#redial();
          throw new Dropped();
        });
      const refusal = reply.ok ? null : rewordRefusal(reply.refusal);
      const mustWait = !!refusal && RETRYABLE.includes(refusal.code);
      if (name !== 'time') this.waitReason.value = mustWait ? refusal : null;
      if (mustWait) return AGAIN;
      return refusal ? { ok: false, refusal } : reply;
    }, pause);
  };
}
