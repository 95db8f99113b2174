import { readFile } from 'node:fs/promises';
import type { Options } from 'tsup';
import { library } from '../../tsup.base.js';

// The bundler's own wrapper for CommonJS would add 0.3 KB, gzipped, to every app.
const tycheiAsModule: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'tychei-as-module',
  setup(build) {
    build.onLoad({ filter: /tychei\.js$/ }, async ({ path }) => ({
      contents: `export default /* @__PURE__ */ ((module, define) => {
        ${await readFile(path, 'utf8')}
        return module.exports;
      })({ exports: {} });`,
    }));
  },
};

export default {
  ...library({
    index: 'src/index.ts',
    books: 'src/books.ts',
    coach: 'src/coach/index.ts',
    exact: 'src/exact/index.ts',
    game: 'src/game/index.ts',
  }),
  // The decoder's build for browsers uses only `TextDecoder`, which Node has too.
  platform: 'browser',
  esbuildPlugins: [tycheiAsModule],
} satisfies Options;
