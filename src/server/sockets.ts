import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import { LIMITS, PATHS, PROTOCOL_VERSION } from '../protocol/constants.ts';
import { SOCKETS_PER_ADDRESS } from './limits.ts';
import type { Switchboard } from './switchboard.ts';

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

function turnedAway(code: string, message: string): Error {
  return Object.assign(new Error(message), { data: { code, message } });
}

/** Checks each handshake, and hands the sockets that pass to the switchboard. */
export function acceptSockets(io: Server, gate: Gate, switchboard: Switchboard): void {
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
      return next(
        turnedAway('protocol', `This server speaks protocol ${PROTOCOL_VERSION}. Reload the page.`),
      );
    }
    if (count(gate.addressOf(socket.request), 0) > SOCKETS_PER_ADDRESS) {
      return next(
        turnedAway(
          'too-many-connections',
          'Too many devices on your network are connected. Try again later.',
        ),
      );
    }
    return next();
  });
  io.on('connection', (socket) => switchboard.connect(socket, gate.addressOf(socket.request)));
}
