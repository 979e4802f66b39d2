/** What each folder of `src` may import besides itself. docs/architecture.md gives the reasons. */
const allowed = {
  words: [],
  core: ['words'],
  set: ['words', 'core'],
  train: ['words', 'core'],
  table: ['words', 'core'],
  protocol: ['words', 'core', 'set', 'train', 'table'],
  server: ['words', 'core', 'set', 'train', 'table', 'protocol'],
  web: ['words', 'core', 'set', 'train', 'table', 'protocol'],
  cli: ['words', 'core', 'set', 'train', 'table', 'protocol', 'server'],
};

module.exports = {
  forbidden: [
    ...Object.entries(allowed).map(([folder, below]) => ({
      name: `${folder}-import-direction`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...below].join('|')})/` },
    })),
    {
      name: 'storage-knows-no-screen',
      severity: 'error',
      from: { path: '^src/web/storage/' },
      to: { path: '^src/web/', pathNot: '^src/web/storage/' },
    },
    {
      name: 'no-node-in-shared-code',
      severity: 'error',
      from: { path: '^src/(words|core|set|train|table|protocol|web)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-dev-dependency-at-run-time',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/web/' },
      to: { dependencyTypes: ['npm-dev'] },
    },
    {
      // Neither the compiler nor `npm test` reads the soak and the benchmarks.
      name: 'no-missing-file',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, path: '^\\..*\\.tsx?$' },
    },
    {
      name: 'no-cycles-even-of-types',
      severity: 'error',
      from: { path: '^src/(core|table|protocol|server)/' },
      to: { circular: true },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
