import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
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

/** Names the page's script for main.tsx, and starts the fetching of all that it needs. */
function withPage(html: string, page: Chunk, bundle: Rolldown.OutputBundle): string {
  const tags = withImports(page, bundle).flatMap((chunk) => [
    { rel: 'modulepreload', file: chunk.fileName },
    ...[...(chunk.viteMetadata?.importedCss ?? [])].map((file) => ({ rel: 'stylesheet', file })),
  ]);
  const links = tags
    .filter(({ file }) => !html.includes(file))
    .map(({ rel, file }) => {
      const id = file === page.fileName ? ' id="page"' : '';
      return `  <link rel="${rel}"${id} crossorigin href="./${file}">\n  `;
    });
  return html.replace('</head>', `${links.join('')}</head>`);
}

/**
 * Writes HTML for each file under `pages`, as both `set.html` and `set/index.html`. Paths are
 * relative, so the app runs from any static host, under any sub-path, with no rewrite rules.
 */
export function pages(folder: string): Plugin {
  return {
    name: 'parlour-pages',
    apply: 'build',
    enforce: 'post',
    buildStart(): void {
      for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
        if (!file.endsWith('.tsx')) continue;
        this.emitFile({ type: 'chunk', id: join(folder, file), preserveSignature: 'strict' });
      }
    },
    generateBundle(_, bundle): void {
      const index = bundle['index.html'] as Rolldown.OutputAsset;
      const template = String(index.source);
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !chunk.facadeModuleId) continue;
        const file = relative(folder, chunk.facadeModuleId).replaceAll('\\', '/');
        if (file.startsWith('..')) continue;
        const route = file.replace(/\.tsx$/, '');
        const html = withPage(template, chunk, bundle);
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
