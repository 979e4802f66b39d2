import { relative } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

/** A chunk and everything that it imports outright, each after its own imports. */
function withImports(
  chunk: Chunk,
  bundle: Rolldown.OutputBundle,
  found = new Set<Chunk>(),
): Chunk[] {
  if (found.has(chunk)) return [];
  found.add(chunk);
  const imports = chunk.imports.flatMap((file) =>
    withImports(bundle[file] as Chunk, bundle, found),
  );
  return [...imports, chunk];
}

function withPreloads(html: string, chunks: readonly Chunk[]): string {
  const tags = chunks.flatMap((chunk) => [
    { rel: 'modulepreload', file: chunk.fileName },
    ...[...(chunk.viteMetadata?.importedCss ?? [])].map((file) => ({ rel: 'stylesheet', file })),
  ]);
  const links = tags
    .filter(({ file }) => !html.includes(file))
    .map(({ rel, file }) => `  <link rel="${rel}" crossorigin href="./${file}">\n  `);
  return html.replace('</head>', `${links.join('')}</head>`);
}

/**
 * Writes HTML for each file under `pages`, as both `set.html` and `set/index.html`. Paths are
 * relative, so the app runs from any static host, under any sub-path, with no rewrite rules.
 */
export function pages(folder: string): Plugin {
  return {
    name: 'parlour-pages',
    enforce: 'post',
    generateBundle(_, bundle): void {
      const index = bundle['index.html'] as Rolldown.OutputAsset;
      const template = String(index.source);
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !chunk.facadeModuleId) continue;
        const file = relative(folder, chunk.facadeModuleId).replaceAll('\\', '/');
        if (file.startsWith('..')) continue;
        const route = file.replace(/\.tsx$/, '');
        const html = withPreloads(template, withImports(chunk, bundle));
        if (route === 'index') index.source = html;
        else {
          for (const fileName of [`${route}.html`, `${route}/index.html`]) {
            const up = '../'.repeat(fileName.split('/').length - 1) || './';
            this.emitFile({ type: 'asset', fileName, source: html.replaceAll('="./', `="${up}`) });
          }
        }
      }
    },
  };
}
