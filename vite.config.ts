import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { pages } from './scripts/vite-pages.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('src/web'),
  base: './',
  plugins: [pages(here('src/web/pages'))],
  worker: { format: 'es' },
  build: {
    outDir: here('dist/web'),
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  // `npm run dev` passes online play on to a server started with `npm start`.
  server: { proxy: { '/socket.io': { target: 'http://127.0.0.1:8080', ws: true } } },
});
