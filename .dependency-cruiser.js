// Imports run one way, between files and between folders. An import of a type counts too.
export default {
  forbidden: [
    { name: 'file-cycle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'folder-cycle',
      severity: 'error',
      scope: 'folder',
      from: { path: '/src/' },
      to: { circular: true },
    },
  ],
  options: {
    includeOnly: '^(packages|examples)/[^/]+/src/',
    exclude: 'node_modules',
    tsPreCompilationDeps: true,
  },
};
