import { exec } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';
import { beforeAll, describe, expect, it } from 'vitest';
import { startServer, temporaryFolder } from './support/server.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const scratch = temporaryFolder();

const run = async (command: string, cwd: string) =>
  (await promisify(exec)(command, { cwd })).stdout;

const PROGRAM = `
import { findSets } from 'parlour-games/set';
import { planTrain } from 'parlour-games/train';

const sets: number = findSets([0, 1, 2, 3]).length;
const tiles: number = planTrain([[5, 3], [12, 5], [1, 1]], 12, 'tiles').train.length;
console.log(sets, tiles);
// @ts-expect-error: this line fails the check unless real types were found.
export const wrong = () => findSets('cards');
`;

async function tarball() {
  await run(`npm pack --ignore-scripts --pack-destination "${scratch}"`, ROOT);
  return join(scratch, readdirSync(scratch).find((file) => file.endsWith('.tgz'))!);
}

describe.concurrent.each([
  ['the tarball', 'packed', tarball],
  ['a git URL', 'cloned', async () => `git+${pathToFileURL(ROOT)}`],
])('installed from %s', (_, folder, source) => {
  const project = join(scratch, folder);

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{"type":"module"}');
    writeFileSync(join(project, 'program.ts'), PROGRAM);
    await run(`npm install --no-audit --no-fund --prefer-offline "${await source()}"`, project);
  }, 300_000);

  it('serves every page and file of the app', async () => {
    const server = await startServer({ cli: join(project, 'node_modules/.bin/parlour') });
    try {
      const worker = await (await fetch(`${server.url}/sw.js`)).text();
      const files = [...worker.matchAll(/url:"([^"]+)"/g)].map((match) => match[1]);
      expect(files).toEqual(expect.arrayContaining(['set.html', 'train.html']));
      for (const path of ['healthz', '', 'set', 'train', ...files]) {
        const response = await fetch(`${server.url}/${path}`);
        await response.arrayBuffer();
        expect(response.status, path).toBe(200);
      }
    } finally {
      await server.stop();
    }
  });

  it('runs as a command', async () => {
    expect(
      JSON.parse(await run('npx --no-install parlour set check 0 1 2 --json', project)).set,
    ).toBe(true);
  });

  it('imports with types in Node', async () => {
    await run(
      `"${join(ROOT, 'node_modules/.bin/tsc')}" --strict --module nodenext --skipDefaultLibCheck program.ts`,
      project,
    );
    expect(await run('node program.js', project)).toBe('1 2\n');
  });

  it('bundles for a browser', async () => {
    const lib = { entry: 'program.ts', formats: ['es' as const], fileName: 'bundle' };
    await build({ root: project, configFile: false, logLevel: 'error', build: { lib } });
    expect(readFileSync(join(project, 'dist/bundle.js'), 'utf8')).not.toMatch(/^import |node:/m);
    expect(await run('node dist/bundle.js', project)).toBe('1 2\n');
  });
});
