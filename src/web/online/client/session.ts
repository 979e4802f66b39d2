import { batch, computed, signal } from '@preact/signals';
import { secureRandom } from '../../../core/random.ts';
import type { Refusal, Result } from '../../../core/result.ts';
import { newRequestId, newToken } from '../../../protocol/codes.ts';
import type { Info } from '../../../protocol/info.ts';
import type { Preview, Reply, RoomView, Update } from '../../../protocol/replies.ts';
import type { commandSchemas, playSchemas, Requests } from '../../../protocol/requests.ts';
import * as t from '../../../words/compiled/text/online/connection.ts';
import { notify } from '../../shell/notices.ts';
import type { LoadedManifest } from '../games.tsx';
import type { Ask } from './connection.ts';
import { bestFirst, memberships, pointTabAt, rememberMembership } from './memberships.ts';
import { connect } from './server.ts';
import { EMPTY_COPY, isRolledBack, sinceOf, withUpdate } from './table-copy.ts';

type Command = keyof typeof commandSchemas | keyof typeof playSchemas;

/** Sends a request that must count once, under an id of its own. */
export type Send = <Name extends Command>(
  name: Name,
  fields: Omit<Requests[Name], 'id'>,
) => Promise<Reply<Name>>;

/** Someone with no place at the table is invited to join, or hears why they cannot be. */
export type Outside =
  | { readonly preview: Preview; readonly lost: Refusal | null }
  | { readonly preview: null; readonly lost: Refusal };

/** What every screen has to hand once this person is at the table. */
export interface OnlineTable {
  readonly session: Session;
  readonly room: RoomView;
  readonly manifest: LoadedManifest;
  readonly server: Info;
}

/** Tokens refused like this are of no further use. Any other may still be joined with. */
const SPENT = ['removed', 'replaced'];

/** One tab at one table: finds this person's place, and keeps it through every outage. */
export class Session {
  readonly #copy = signal(EMPTY_COPY);
  readonly room = computed(() => this.#copy.value.room);
  readonly notes = computed(() => this.#copy.value.notes);
  readonly game = computed(() => this.#copy.value.game);
  readonly outside = signal<Outside | null>(null);
  /** A chat message being typed, which outlasts the start of a game and a rematch. */
  readonly draft = signal('');
  readonly connection = connect({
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
    this.connection.request(name, {
      ...fields,
      id: newRequestId(secureRandom()),
    } as Requests[typeof name]);

  join(name: string, watch: boolean): Promise<Result<unknown>> {
    const { code } = this;
    // Using a token again brings back someone who left, and gives two tabs one place.
    const token = this.#tokens().find((old) => !this.#spent.has(old)) ?? newToken(secureRandom());
    this.#token = token;
    this.#keep(token, false);
    return this.connection.request('join', { code, token, name, watch });
  }

  /** Goes on to the rematch, which the same token opens. */
  moveTo(code: string): void {
    this.#code = code;
    pointTabAt(code, this.#token);
    this.#startAfresh();
  }

  #tokens(): string[] {
    const stored = bestFirst(memberships.value.filter(({ code }) => code === this.code));
    const tokens = [this.#token, ...stored.map(({ token }) => token)];
    return [...new Set(tokens)].filter((token) => token !== null);
  }

  #keep(token: string, seated: boolean): void {
    rememberMembership({ code: this.code, token, seated });
    pointTabAt(this.code, token);
  }

  async #findPlace(ask: Ask): Promise<void> {
    const { code } = this;
    let lost: Refusal | null = null;
    for (const token of this.#tokens()) {
      this.#token = token;
      const opened = await ask('open', { code, token, since: sinceOf(this.#copy.peek()) });
      if (opened.ok) return;
      this.#copy.value = EMPTY_COPY;
      if (SPENT.includes(opened.refusal.code)) this.#spent.add(token);
      if (opened.refusal.code !== 'not-member') lost ??= opened.refusal;
    }
    const peeked = await ask('peek', { code });
    this.outside.value = peeked.ok
      ? { preview: peeked.value, lost }
      : { preview: null, lost: peeked.refusal };
  }

  #lookAgain(): void {
    void this.#findPlace(this.connection.request);
  }

  #startAfresh(): void {
    this.#copy.value = EMPTY_COPY;
    this.#lookAgain();
  }

  #hear(update: Update): void {
    if (update.code !== this.code) return;
    const before = this.#copy.peek();
    if (isRolledBack(before, update)) {
      notify(t.rolledBack);
      this.#startAfresh();
      return;
    }
    const { room } = update;
    if (room && this.#token && room.you.seat !== before.room?.you.seat) {
      this.#keep(this.#token, room.you.seat !== null);
    }
    batch(() => {
      this.#copy.value = withUpdate(before, update);
      this.outside.value = null;
    });
    // Someone who has not yet seen how the game ended is shown that first, and asked.
    const sawTheEnd = before.game?.status.phase === 'over' && !before.room?.rematch;
    if (room?.rematch && sawTheEnd) this.moveTo(room.rematch);
  }
}
