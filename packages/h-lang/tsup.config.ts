import { library } from '../../tsup.base.js';

// `minifySyntax` inlines the machine's constants. Bundling makes them `var`s, which V8 would reload.
// It does so only for those on top of a file that imports nothing but types.
export default {
  ...library({ index: 'src/index.ts', codemirror: 'src/codemirror/index.ts' }),
  minifySyntax: true,
};
