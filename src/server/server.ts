import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import Fastify from 'fastify';
import { RefusalError } from '../core/result.ts';
import { serveSite } from './site.ts';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
}

export interface RunningServer {
  readonly port: number;
  close(): Promise<void>;
}

export async function startServer({ port, host }: ServerOptions): Promise<RunningServer> {
  const app = Fastify({ forceCloseConnections: true });
  await serveSite(app, fileURLToPath(new URL('../web', import.meta.url)));
  app.get('/healthz', async () => ({ status: 'ok' }));
  await app.listen({ port, host }).catch((error: Error) => {
    throw new RefusalError({ code: 'cannot-listen', message: error.message });
  });
  return { port: (app.server.address() as AddressInfo).port, close: () => app.close() };
}
