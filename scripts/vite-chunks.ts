import { join } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

type Modules = Rolldown.ChunkingContext;

/** A module and everything that it imports outright. */
function reachedFrom(id: string, modules: Modules, found = new Set<string>()): Set<string> {
  if (found.has(id)) return found;
  found.add(id);
  for (const next of modules.getModuleInfo(id)?.importedIds ?? [])
    reachedFrom(next, modules, found);
  return found;
}

/**
 * Left alone, the bundler cuts what /set needs into some twenty small files, which compress badly.
 * This keeps it in two: what both games need, and the rest.
 */
export function firstPlayChunks(folder: string): Rolldown.CodeSplittingGroup[] {
  const isPage = (id: string): boolean => id.startsWith(normalizePath(join(folder, 'pages')));
  const neededBy = (
    name: string,
    priority: number,
    routes: string[],
  ): Rolldown.CodeSplittingGroup => {
    let needs: Set<string>[] | undefined;
    return {
      debugName: name,
      priority,
      name: (id, modules) => {
        needs ??= routes.map((route) =>
          reachedFrom(normalizePath(join(folder, `pages/${route}.tsx`)), modules),
        );
        return !isPage(id) && needs.every((need) => need.has(id)) ? name : null;
      },
    };
  };
  return [neededBy('shell', 2, ['set', 'train']), neededBy('set-table', 1, ['set'])];
}

/** The scripts to fetch alongside a lazy one. Their names would weigh on every first move. */
export function preloadsFor(_: string, scripts: string[], from: { hostId: string }): string[] {
  return /\/(index|shell|set-table)-[\w-]{8}\.js$/.test(from.hostId) ? [] : scripts;
}
