import { signal } from '@preact/signals';
import { io, type Socket } from 'socket.io-client';
import type { Refusal } from '../../core/result.ts';
import { PATHS, PROTOCOL_VERSION, RETRYABLE } from '../../protocol/constants.ts';
import { viewKeeper } from '../../protocol/patch.ts';
import type { Reply, ServerMessages } from '../../protocol/replies.ts';
import type { RequestName, Requests } from '../../protocol/requests.ts';

export type Ask = <Name extends RequestName>(
  name: Name,
  request: Requests[Name],
) => Promise<Reply<Name>>;

export interface LineOptions extends Partial<ServerMessages> {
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

/** The connection that a request was sent on has gone. */
class Dropped extends Error {}

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

/** The connection to the server. It mends itself, and every request gets its answer in the end. */
export class Line {
  readonly state = signal<'connecting' | 'live' | 'lost'>('connecting');
  /** What the server gave as its reason for keeping us waiting. */
  readonly hitch = signal<Refusal | null>(null);
  /** The request that is waiting for its answer. */
  readonly sending = signal<RequestName | null>(null);
  readonly #socket: Socket;
  #queue: Promise<unknown> = Promise.resolve();
  #onLive: (() => void) | undefined;
  #clockOffset = 0;
  #closed = false;

  constructor({ url, greet, update, dismissed }: LineOptions) {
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
    socket.on('connect_error', (error: Error & { data?: Refusal }) => this.#lose(error.data));
    const whole = viewKeeper();
    if (update) socket.on('update', (sent) => update(whole(sent)));
    if (dismissed) socket.on('dismissed', dismissed);
  }

  /** The server's clock. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  /** Sends requests one at a time, each again and unchanged until it is answered. */
  readonly request: Ask = (name, request) => {
    const reply = this.#queue.then(async () => {
      this.sending.value = name;
      const doubt = setTimeout(() => this.check(), PAUSE_MS);
      const answer = await this.#insist(name, request);
      clearTimeout(doubt);
      this.sending.value = null;
      return answer;
    });
    this.#queue = reply;
    return reply;
  };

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
    this.hitch.value = reason ?? null;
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

  readonly #insist: Ask = async (name, request) => {
    for (;;) {
      if (this.state.peek() !== 'live') await new Promise<void>((wake) => (this.#onLive = wake));
      const answer = await this.#ask(name, request).catch(() => null);
      if (answer) return answer;
    }
  };

  /** One request on the present connection, repeated while the server says to wait. */
  readonly #ask: Ask = async (name, request) => {
    const socket = this.#socket;
    const { id } = socket;
    const isSameConnection = (): boolean => socket.connected && socket.id === id;
    while (isSameConnection()) {
      const reply: Reply<typeof name> | null = await socket
        .timeout(PATIENCE_FOR[name] ?? PATIENCE_MS)
        .emitWithAck(name, request)
        .catch(() => null);
      if (!reply) break;
      const hitch = !reply.ok && RETRYABLE.includes(reply.refusal.code) ? reply.refusal : null;
      if (name !== 'time') this.hitch.value = hitch;
      if (!hitch) return reply;
      await pause();
    }
    if (isSameConnection()) this.#redial();
    throw new Dropped();
  };
}
