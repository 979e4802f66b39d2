import { cpSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { temporaryFolder } from './server.ts';

export const WEB = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** A copy of the built app on a plain file server, under a sub-path, with no rewrite rules. */
export async function startStaticHost() {
  const folder = temporaryFolder();
  cpSync(WEB, folder, { recursive: true });
  const host = Fastify({ forceCloseConnections: true });
  await host.register(fastifyStatic, { root: folder, prefix: '/family/games/', redirect: true });
  host.setNotFoundHandler((_, reply) => reply.code(404).sendFile('404.html'));
  const origin = await host.listen({ host: '127.0.0.1', port: 0 });
  return { url: `${origin}/family/games/`, folder, stop: () => host.close() };
}
