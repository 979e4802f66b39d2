import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { newQueue } from '../../../core/async.ts';
import { secureRandom } from '../../../core/random.ts';
import { ok, type Refusal, type Refused, type Result } from '../../../core/result.ts';
import { newRequestId } from '../../../protocol/codes.ts';
import * as saves from '../../../words/compiled/text/online/saves.ts';
import { createListSlot } from '../../storage/list-slot.ts';
import type { Ask } from './connection.ts';

const KEPT = 200;

const common = {
  code: v.string(),
  member: v.string(),
  id: v.string(),
  /** The id of the move on whose outcome this one was chosen. If that is refused, so is this. */
  after: v.optional(v.string()),
};
const position = v.number();

const pendingSchema = v.variant('name', [
  v.object({ ...common, name: v.literal('act'), position, action: v.unknown() }),
  v.object({ ...common, name: v.literal('ready'), position }),
  v.object({ ...common, name: v.literal('chat'), text: v.string() }),
]);

/** Something that a screen shows as done, or on its way, before the server has it. */
export type Pending = v.InferOutput<typeof pendingSchema>;

type Sender = Pick<Pending, 'code' | 'member'>;
type Unaddressed<Each> = Each extends Pending ? Omit<Each, keyof Sender | 'id'> : never;

const stored = createListSlot<readonly Pending[]>({
  name: 'online-outbox',
  unreadable: saves.outbox,
  schema: v.array(pendingSchema),
  initial: [],
});

/** After a second tap, or once the round has begun, being ready needs no more doing. */
function isMet({ name }: Pending, reply: Result<unknown>): boolean {
  return name === 'ready' && !reply.ok && ['stale', 'already-ready'].includes(reply.refusal.code);
}

/** One person's moves and messages at one table. They are stored until answered, and sent in order. */
export class Outbox {
  readonly pending = signal<readonly Pending[]>([]);
  readonly hasMove = computed(() => this.pending.value.some(({ name }) => name !== 'chat'));
  readonly #sender: Sender;
  readonly #request: Ask;
  readonly #queue = newQueue();
  readonly #refusals = new Map<string | undefined, Refused>();

  constructor(sender: Sender, request: Ask) {
    this.#sender = sender;
    this.#request = request;
  }

  /** True while leaving the page could lose something, because storage is full or blocked. */
  get isAtRisk(): boolean {
    return this.pending.peek().length > 0 && !stored.isSaved;
  }

  isFrom({ code, member }: Sender): boolean {
    return code === this.#sender.code && member === this.#sender.member;
  }

  post(request: Unaddressed<Pending>): Promise<Result<unknown>> {
    const pending = { ...this.#sender, id: newRequestId(secureRandom()), ...request };
    stored.update((all) => [...all, pending].slice(-KEPT));
    return this.#send(pending);
  }

  /** Sends what an earlier page left unanswered. Its id makes it count once, if it did arrive. */
  resume(onRefused: (pending: Pending, refusal: Refusal) => void): void {
    for (const pending of stored.value.filter((each) => this.isFrom(each))) {
      void this.#send(pending).then((reply) => reply.ok || onRefused(pending, reply.refusal));
    }
  }

  /** Resolves once all that is now waiting has been answered. */
  settled(): Promise<void> {
    return this.#queue(() => {});
  }

  #send(pending: Pending): Promise<Result<unknown>> {
    const { code: _code, member: _member, name, after, ...request } = pending;
    const without = (all: readonly Pending[]): Pending[] =>
      all.filter(({ id }) => id !== pending.id);
    this.pending.value = [...this.pending.peek(), pending];
    return this.#queue(async () => {
      const reply = this.#refusals.get(after) ?? (await this.#request(name, request));
      if (!reply.ok) this.#refusals.set(pending.id, reply);
      stored.update(without);
      this.pending.value = without(this.pending.peek());
      return isMet(pending, reply) ? ok(null) : reply;
    });
  }
}
