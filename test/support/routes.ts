import { readdirSync } from 'node:fs';

/** Every page of the app that needs no table code, such as `set/daily`. Home is the empty one. */
export const ROUTES = readdirSync(new URL('../../src/web/pages', import.meta.url), {
  recursive: true,
  encoding: 'utf8',
})
  .filter((file) => file.endsWith('.tsx') && file !== 't.tsx')
  .map((file) => file.replace(/(index)?\.tsx$/, ''))
  .sort();
