// Installs and builds whatever is missing or stale. Plain JavaScript, as it runs before any install.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const BUILD_INPUTS = ['src', 'scripts'];
const BUILD_SETTINGS = [
  'package-lock.json',
  'vite.config.ts',
  'tsconfig.base.json',
  'tsconfig.node.json',
];
const LAST_BUILT_FILE = 'dist/web/licenses.md';

/**
 * @param {string} command
 * @returns {void}
 */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`"${command}" failed.`);
  process.exit(1);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/** @returns {boolean} */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
}

/** @returns {boolean} */
function isBuilt() {
  if (!existsSync(LAST_BUILT_FILE)) return false;
  const builtAt = statSync(LAST_BUILT_FILE).mtimeMs;
  const sources = BUILD_INPUTS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  return [...sources, ...BUILD_SETTINGS].every((path) => statSync(path).mtimeMs <= builtAt);
}

if (!isInstalled()) {
  console.error('Installing dependencies…');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
if (process.argv.includes('--rebuild') || !isBuilt()) {
  console.error('Building…');
  run('npm run --silent prepare');
}
