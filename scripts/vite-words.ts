import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { LOCALE } from '../src/words/compiled/locale.ts';
import * as site from '../src/words/compiled/text/site.ts';

const WORDS: Readonly<Record<string, string>> = site;

function worded(html: string): string {
  return html.replace('lang="en"', `lang="${LOCALE}"`).replace(/%(\w+)%/g, (_, name: string) => {
    const text = WORDS[name];
    if (text === undefined) throw new Error(`There is no message "${name}" in text/site.json.`);
    return text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  });
}

/** Fills each `%name%` in the app's HTML from the catalogue, and writes the 404 page likewise. */
export function staticWords(notFoundPage: string): Plugin {
  return {
    name: 'parlour-static-words',
    transformIndexHtml: { order: 'pre', handler: worded },
    generateBundle(): void {
      const source = worded(readFileSync(notFoundPage, 'utf8'));
      this.emitFile({ type: 'asset', fileName: '404.html', source });
    },
  };
}
