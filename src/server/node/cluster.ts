import { randomUUID } from 'node:crypto';

/** Each node repeats who is connected to it this often, and is believed for three such spells. */
const REPEAT_MS = 2500;
const BELIEVED_MS = 3 * REPEAT_MS;

/** What one node tells the rest. Any of it may be lost: lengths are polled too, and presence repeats. */
export interface Gossip {
  readonly node: string;
  /** Rises with each message, because they can overtake one another. */
  readonly serial: number;
  readonly lengths: readonly (readonly [code: string, length: number])[];
  readonly presence: readonly (readonly [code: string, members: readonly string[]])[];
}

interface ClusterListener {
  onLength(code: string, length: number): void;
  onPresence(code: string): void;
}

interface Presence {
  readonly members: readonly string[];
  readonly serial: number;
  readonly heardAt: number;
}

/** What this node knows of the others. With no way to `send`, it is alone and does nothing. */
export class Cluster {
  readonly #node = randomUUID();
  readonly #send: ((gossip: Gossip) => void) | null;
  readonly #here = new Map<string, readonly string[]>();
  /** By table, then by node. */
  readonly #heard = new Map<string, Map<string, Presence>>();
  readonly #lengths = new Map<string, number>();
  readonly #presence = new Map<string, readonly string[]>();
  #listener: ClusterListener | null = null;
  #serial = 0;
  #repeatedAt = Number.NEGATIVE_INFINITY;

  constructor(send: ((gossip: Gossip) => void) | null) {
    this.#send = send;
  }

  listen(listener: ClusterListener): void {
    this.#listener = listener;
  }

  announceLength(code: string, length: number): void {
    if (this.#willSend()) this.#lengths.set(code, length);
  }

  announcePresence(code: string, members: readonly string[]): void {
    if (!this.#willSend()) return;
    this.#presence.set(code, members);
    if (members.length > 0) this.#here.set(code, members);
    else this.#here.delete(code);
  }

  /** The members of a table who are connected to other nodes. */
  elsewhere(code: string): string[] {
    return [...(this.#heard.get(code)?.values() ?? [])].flatMap(({ members }) => members);
  }

  hear({ node, serial, lengths, presence }: Gossip, now: number): void {
    for (const [code, length] of lengths) this.#listener?.onLength(code, length);
    for (const [code, members] of presence) {
      const heard = this.#heard.get(code) ?? new Map<string, Presence>();
      if ((heard.get(node)?.serial ?? -1) > serial) continue;
      this.#heard.set(code, heard.set(node, { members, serial, heardAt: now }));
      this.#listener?.onPresence(code);
    }
  }

  /** Repeats who is here, and forgets the word of nodes that have fallen silent. */
  tend(now: number): void {
    if (now - this.#repeatedAt >= REPEAT_MS) {
      this.#repeatedAt = now;
      for (const [code, members] of this.#here) this.announcePresence(code, members);
    }
    for (const [code, heard] of this.#heard) {
      const before = heard.size;
      for (const [node, { heardAt }] of heard) if (now - heardAt > BELIEVED_MS) heard.delete(node);
      if (heard.size === 0) this.#heard.delete(code);
      if (heard.size < before) this.#listener?.onPresence(code);
    }
  }

  /** All that is announced in one turn of the event loop goes out as one message. */
  #willSend(): boolean {
    if (!this.#send) return false;
    if (this.#lengths.size + this.#presence.size === 0) setImmediate(() => this.#flush());
    return true;
  }

  #flush(): void {
    const gossip = {
      node: this.#node,
      serial: this.#serial++,
      lengths: [...this.#lengths],
      presence: [...this.#presence],
    };
    this.#lengths.clear();
    this.#presence.clear();
    this.#send?.(gossip);
  }
}
