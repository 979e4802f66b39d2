import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import { refuse } from '../../core/result.ts';
import { LIMITS, PATHS, PROTOCOL_VERSION } from '../../protocol/constants.ts';
import * as say from '../../words/compiled/phrases/server.ts';
import type { Phrase } from '../../words/format.ts';
import { SOCKETS_PER_ADDRESS } from '../limits.ts';
import type { Dispatcher } from './dispatcher.ts';

/** Who is asking, as far as the proxies that we trust can tell. */
export interface Gate {
  addressOf(request: IncomingMessage): string;
  admits(request: IncomingMessage): boolean;
}

export function socketServer(http: HttpServer, gate: Gate): Server {
  return new Server(http, {
    path: `/${PATHS.socket}`,
    serveClient: false,
    // Long polling would need every request of a session to reach the same node.
    transports: ['websocket'],
    maxHttpBufferSize: LIMITS.messageBytes,
    // A phone that has gone into a tunnel shows as away within half a minute.
    pingInterval: 10_000,
    pingTimeout: 15_000,
    connectTimeout: 10_000,
    allowRequest: (request, decide) =>
      decide('This page is not allowed to connect.', gate.admits(request)),
  });
}

function turnedAway(code: string, why: Phrase): Error {
  return Object.assign(new Error(why.text), { data: refuse(code, why).refusal });
}

/** Checks each handshake, and hands the sockets that pass to the dispatcher. */
export function acceptSockets(io: Server, gate: Gate, dispatcher: Dispatcher): void {
  const counts = new Map<string, number>();
  const count = (address: string, change: number): number => {
    const open = (counts.get(address) ?? 0) + change;
    if (open > 0) counts.set(address, open);
    else counts.delete(address);
    return open;
  };
  // Counted from the connection on, so that one which never shakes hands counts too.
  io.engine.on('connection', (connection) => {
    const address = gate.addressOf(connection.request);
    connection.once('close', () => count(address, -1));
    if (count(address, 1) > 2 * SOCKETS_PER_ADDRESS) connection.close(true);
  });

  io.use((socket, next) => {
    if (socket.handshake.auth.protocol !== PROTOCOL_VERSION) {
      return next(turnedAway('protocol', say.otherProtocol({ version: PROTOCOL_VERSION })));
    }
    if (count(gate.addressOf(socket.request), 0) > SOCKETS_PER_ADDRESS) {
      return next(turnedAway('too-many-connections', say.tooManyConnections));
    }
    return next();
  });
  io.on('connection', (socket) => dispatcher.connect(socket, gate.addressOf(socket.request)));
}
