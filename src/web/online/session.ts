import { batch, computed, signal } from '@preact/signals';
import { secureRandom } from '../../core/random.ts';
import type { Refusal, Result } from '../../core/result.ts';
import { newRequestId, newToken } from '../../protocol/codes.ts';
import type { Preview, Reply, Update } from '../../protocol/replies.ts';
import type { commandSchemas, playSchemas, Requests } from '../../protocol/requests.ts';
import { notify } from '../shell/notices.ts';
import { connect } from './connect.ts';
import { isUndone, NOTHING_HELD, sinceOf, takeIn } from './held.ts';
import type { Ask } from './line.ts';
import { bestFirst, places, rememberPlace } from './places-slot.ts';
import { pointTabAt } from './tab.ts';

type Command = keyof typeof commandSchemas | keyof typeof playSchemas;

/** Sends a request that must count once, under an id of its own. */
export type Send = <Name extends Command>(
  name: Name,
  fields: Omit<Requests[Name], 'id'>,
) => Promise<Reply<Name>>;

/** Someone with no place at the table sees its door, or hears why there is none. */
export type Outside =
  | { readonly preview: Preview; readonly lost: Refusal | null }
  | { readonly preview: null; readonly lost: Refusal };

/** Tokens refused like this are of no further use. Any other may still be joined with. */
const SPENT = ['removed', 'replaced'];

const UNDONE =
  'The server has gone back to an earlier copy of this table. Play goes on from there.';

/** One tab's visit to one table: finds this person's place, and keeps it through every outage. */
export class Session {
  readonly #held = signal(NOTHING_HELD);
  readonly room = computed(() => this.#held.value.room);
  readonly notes = computed(() => this.#held.value.notes);
  readonly game = computed(() => this.#held.value.game);
  readonly outside = signal<Outside | null>(null);
  /** A chat message being typed, which outlasts the start of a game and a rematch. */
  readonly draft = signal('');
  readonly line = connect({
    greet: (ask) => this.#findPlace(ask),
    update: (update) => this.#hear(update),
    dismissed: () => this.#lookAgain(),
  });
  readonly #spent = new Set<string>();
  #code: string;
  #token: string | null;

  /** `token` is tried before any that this browser has stored for the table. */
  constructor(code: string, token: string | null) {
    this.#code = code;
    this.#token = token;
  }

  get code(): string {
    return this.#code;
  }

  get token(): string | null {
    return this.#token;
  }

  readonly send: Send = (name, fields) =>
    this.line.request(name, {
      ...fields,
      id: newRequestId(secureRandom()),
    } as Requests[typeof name]);

  join(name: string, watch: boolean): Promise<Result<unknown>> {
    const { code } = this;
    // Using a token again brings back someone who left, and gives two tabs one place.
    const token = this.#tokens().find((old) => !this.#spent.has(old)) ?? newToken(secureRandom());
    this.#token = token;
    this.#keep(token, false);
    return this.line.request('join', { code, token, name, watch });
  }

  /** Goes on to the rematch, which the same token opens. */
  moveTo(code: string): void {
    this.#code = code;
    pointTabAt(code, this.#token);
    this.#startAfresh();
  }

  #tokens(): string[] {
    const stored = bestFirst(places.value.filter(({ code }) => code === this.code));
    const tokens = [this.#token, ...stored.map(({ token }) => token)];
    return [...new Set(tokens)].filter((token) => token !== null);
  }

  #keep(token: string, seated: boolean): void {
    rememberPlace({ code: this.code, token, seated });
    pointTabAt(this.code, token);
  }

  async #findPlace(ask: Ask): Promise<void> {
    const { code } = this;
    let lost: Refusal | null = null;
    for (const token of this.#tokens()) {
      this.#token = token;
      const opened = await ask('open', { code, token, since: sinceOf(this.#held.peek()) });
      if (opened.ok) return;
      this.#held.value = NOTHING_HELD;
      if (SPENT.includes(opened.refusal.code)) this.#spent.add(token);
      if (opened.refusal.code !== 'not-member') lost ??= opened.refusal;
    }
    const peeked = await ask('peek', { code });
    this.outside.value = peeked.ok
      ? { preview: peeked.value, lost }
      : { preview: null, lost: peeked.refusal };
  }

  #lookAgain(): void {
    void this.#findPlace(this.line.request);
  }

  #startAfresh(): void {
    this.#held.value = NOTHING_HELD;
    this.#lookAgain();
  }

  #hear(update: Update): void {
    if (update.code !== this.code) return;
    const before = this.#held.peek();
    if (isUndone(before, update)) {
      notify(UNDONE);
      this.#startAfresh();
      return;
    }
    const { room } = update;
    if (room && this.#token && room.you.seat !== before.room?.you.seat) {
      this.#keep(this.#token, room.you.seat !== null);
    }
    batch(() => {
      this.#held.value = takeIn(before, update);
      this.outside.value = null;
    });
    // Someone who has not yet seen how the game ended is shown that first, and asked.
    const sawTheEnd = before.game?.status.phase === 'over' && !before.room?.rematch;
    if (room?.rematch && sawTheEnd) this.moveTo(room.rematch);
  }
}
