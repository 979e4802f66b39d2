import type { Socket } from 'socket.io';
import { ok, RefusalError, type Result, refuse } from '../core/result.ts';
import { parse, type Schema } from '../core/schema.ts';
import { quoted } from '../core/words.ts';
import type { Reply } from '../protocol/replies.ts';
import {
  commandSchemas,
  entranceSchemas,
  playSchemas,
  type RequestName,
  type Requests,
  requestSchemas,
} from '../protocol/requests.ts';
import { type Allowances, ENTRANCE_COST, RATES, TOO_FAST } from './limits.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import type { CommandName } from './room/commands.ts';
import type { PlayName } from './room/play.ts';
import type { Rooms } from './rooms.ts';
import { Session } from './session.ts';
import { Wire } from './wire.ts';

const CLOSING = refuse('unavailable', 'The server is restarting. Try again in a moment.');
const INTERNAL = refuse('internal', 'Something went wrong on the server. Nothing was lost.');

type Handlers<Names extends RequestName> = {
  readonly [Name in Names]: (session: Session, request: Requests[Name]) => Promise<Reply<Name>>;
};

function each<Names extends RequestName>(
  schemas: Record<Names, unknown>,
  handle: (session: Session, name: Names, request: Requests[Names]) => Promise<Result<unknown>>,
): Handlers<Names> {
  const handlers = (Object.keys(schemas) as Names[]).map((name) => [
    name,
    (session: Session, request: Requests[Names]) => handle(session, name, request),
  ]);
  return Object.fromEntries(handlers);
}

const HANDLERS: Handlers<RequestName> = {
  create: (session, request) => session.create(request),
  peek: (session, request) => session.peek(request),
  join: (session, request) => session.join(request),
  open: (session, request) => session.open(request),
  rematch: (session) => session.rematch(),
  time: async () => ok({ now: Date.now() }),
  ...each<CommandName>(commandSchemas, (session, name, request) => session.command(name, request)),
  ...each<PlayName>(playSchemas, (session, name, request) => session.play(name, request)),
};

const SCHEMAS: { readonly [Name in RequestName]: Schema<Requests[Name]> } = requestSchemas;

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(requestSchemas, name);
}

async function handle<Name extends RequestName>(
  session: Session,
  name: Name,
  data: unknown,
): Promise<Result<unknown>> {
  const request = parse(SCHEMAS[name], data, `The "${name}" request`);
  return request.ok ? HANDLERS[name](session, request.value) : request;
}

interface SwitchboardOptions {
  readonly rooms: Rooms;
  readonly allowances: Allowances;
  readonly log: Log;
  readonly metrics: Metrics;
}

/** Takes each socket's messages, checks them, puts them in order, and sees that each is answered. */
export class Switchboard {
  readonly #options: SwitchboardOptions;
  readonly #underWay = new Set<Promise<unknown>>();
  #closing = false;

  constructor(options: SwitchboardOptions) {
    this.#options = options;
  }

  connect(socket: Socket, address: string): void {
    const { rooms, allowances, metrics } = this.#options;
    const wire = new Wire(socket);
    const session = new Session(rooms, allowances, address, wire);
    let queue: Promise<unknown> = Promise.resolve();
    let queued = 0;

    const answer = async (name: unknown, data: unknown): Promise<Result<unknown>> => {
      const cost = isRequestName(name) && name in entranceSchemas ? ENTRANCE_COST : 1;
      if (!allowances.requests.spend(socket.id, cost) || queued >= RATES.requests.count)
        return TOO_FAST;
      if (!isRequestName(name))
        return refuse('unknown-request', `There is no request called ${quoted(String(name))}.`);
      // It shows that the line is alive, so it must not wait behind a slow database.
      if (name === 'time') return this.#run(session, name, data);
      queued++;
      const outcome = queue.then(() => this.#run(session, name, data));
      queue = outcome;
      await outcome;
      queued--;
      return outcome;
    };

    socket.onAny((name: unknown, ...parts: unknown[]) => {
      const acknowledge =
        typeof parts.at(-1) === 'function' ? (parts.pop() as (reply: unknown) => void) : null;
      const work = answer(name, parts[0]).then((outcome) => {
        this.#underWay.delete(work);
        if (acknowledge) wire.post(() => acknowledge(outcome));
        metrics.requests.inc({
          request: isRequestName(name) ? name : 'unknown',
          outcome: outcome.ok ? 'ok' : outcome.refusal.code,
        });
      });
      this.#underWay.add(work);
    });
    // Socket.IO passes a client's "error" event on to Node, which would end the process if unheard.
    socket.on('error', () => {});
    socket.on('disconnect', () => session.end());
  }

  /** Refuses new requests, and waits until those under way are answered. */
  async drain(): Promise<void> {
    this.#closing = true;
    await Promise.all(this.#underWay);
    Wire.sendAll();
  }

  async #run(session: Session, name: RequestName, data: unknown): Promise<Result<unknown>> {
    if (this.#closing) return CLOSING;
    try {
      return await handle(session, name, data);
    } catch (error) {
      if (error instanceof RefusalError) return refuse(error.code, error.message);
      this.#options.log.error({ err: error, request: name }, 'a request failed');
      return INTERNAL;
    }
  }
}
