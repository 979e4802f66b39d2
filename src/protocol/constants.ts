/** Sent in the handshake. It rises only for a change that an older client could not live with. */
export const PROTOCOL_VERSION = 1;

/** Relative to the root of the app. */
export const PATHS = { info: 'api/info', tables: 'api/tables', socket: 'socket.io' } as const;

export const LIMITS = {
  messageBytes: 64_000,
  nameLength: 30,
  chatLength: 500,
  /** Players and watchers at one table. */
  people: 100,
  /** Tables in one request for summaries. */
  summaries: 50,
  paceMs: { min: 0, max: 10_000 },
  turnSeconds: { min: 1, max: 7 * 24 * 60 * 60 },
} as const;

/** Refusals that pass by themselves: send the same request again, with the same id. */
export const RETRYABLE: readonly string[] = ['unavailable', 'too-fast'];
