import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** One device's network: a loopback port that leads to the server's, until a test spoils it. */
export interface Relay {
  readonly port: number;
  /** Breaks every connection, and refuses new ones. */
  cut(): void;
  /** Loses what the server sends on the WebSockets now open, which still look alive. */
  deafen(): void;
  mend(): void;
  close(): void;
}

export async function startRelay(serverPort: number): Promise<Relay> {
  const connections = new Set<Socket>();
  const webSockets: Socket[] = [];
  let isCut = false;
  const relay = createServer({ noDelay: true }, (near) => {
    if (isCut) return void near.destroy();
    const far = connect({ port: serverPort, host: '127.0.0.1', noDelay: true });
    connections.add(near);
    far.once(
      'data',
      (answer) => answer.includes('101 Switching Protocols') && webSockets.push(far),
    );
    near.pipe(far).pipe(near);
    near.on('error', () => {}).on('close', () => connections.delete(near) && far.destroy());
    far.on('error', () => near.destroy());
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const cut = () => {
    isCut = true;
    for (const near of connections) near.destroy();
  };
  return {
    port: (relay.address() as AddressInfo).port,
    cut,
    deafen: () => {
      for (const far of webSockets) far.unpipe().resume();
    },
    mend: () => {
      isCut = false;
    },
    close: () => {
      cut();
      relay.close();
    },
  };
}
