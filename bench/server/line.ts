import { createRequire } from 'node:module';

interface RawSocket {
  on(event: 'message', listener: (data: Buffer) => void): void;
  on(event: 'close', listener: () => void): void;
  on(event: 'error', listener: (error: Error) => void): void;
  removeAllListeners(event: 'close'): RawSocket;
  send(text: string): void;
  terminate(): void;
}

/**
 * Just enough of Socket.IO to drive both servers alike. Its real client would use more of the
 * shared processor than the server being measured.
 */
export interface Line {
  /** `wantsReply` asks for an acknowledgement. A refusal in one ends the benchmark. */
  emit(message: unknown[], wantsReply?: boolean): void;
  /** Given each event as JSON text, to parse only if need be. */
  onEvent: (text: string) => void;
  close(): void;
}

export interface LineSetup {
  readonly namespace?: string;
  readonly auth?: object;
  readonly headers?: Record<string, string>;
}

export function openLine(port: number, { namespace, auth, headers }: LineSetup): Promise<Line> {
  const WebSocket = createRequire(import.meta.url)('ws');
  const url = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`;
  const socket: RawSocket = new WebSocket(url, {
    headers,
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  const prefix = namespace ? `/${namespace},` : '';
  const line: Line = {
    emit: (message, wantsReply) =>
      socket.send(`42${prefix}${wantsReply ? 1 : ''}${JSON.stringify(message)}`),
    onEvent: () => {},
    close: () => socket.removeAllListeners('close').terminate(),
  };
  return new Promise((resolve, reject) => {
    socket.on('error', reject);
    socket.on('close', () => {
      throw new Error('The server dropped a connection. Is the machine overloaded?');
    });
    socket.on('message', (data) => {
      const text = data.toString('latin1');
      if (text.startsWith('42')) line.onEvent(text.slice(2 + prefix.length));
      else if (text === '2') socket.send('3');
      else if (text.startsWith('0')) socket.send(`40${prefix}${auth ? JSON.stringify(auth) : ''}`);
      else if (text.startsWith('40')) resolve(line);
      else if (!text.includes('"ok":true')) throw new Error(`The server refused: ${text}`);
    });
  });
}
