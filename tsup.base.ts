import type { Options } from 'tsup';

const shared: Options = { format: 'esm', target: 'es2023', sourcemap: true, clean: true };

/** A library: ESM and types, with shared chunks so that all entries see one copy of each class. */
export function library(entry: Record<string, string>): Options {
  return {
    ...shared,
    entry,
    splitting: true,
    removeNodeProtocol: false,
    dts: {
      compilerOptions: {
        // tsup sets `baseUrl`, which TypeScript 6 deprecates.
        ignoreDeprecations: '6.0',
        // `npm run typecheck` has that job.
        noCheck: true,
        // A sibling's types stay imports.
        customConditions: [],
        // tsup resolves these from the package's folder, not from the file that sets them.
        typeRoots: ['../../node_modules/@types', '../../types'],
      },
    },
  };
}

/** A Node program: `dist/main.js`, and any further entries such as workers. */
export function command(entry: Record<string, string> = {}): Options {
  return { ...shared, entry: { main: 'src/main.ts', ...entry }, removeNodeProtocol: false };
}
