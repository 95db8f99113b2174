#!/usr/bin/env node
import { HError } from '@kit/h-lang';
import { HerbertError } from '@kit/herbert-grid';
import { runProgram } from '@kit/terminal';

const EXAMPLES = `
Examples:
  herbert levels
  herbert run staircase -e "a:srsla\\na" --watch
  herbert generate --count 10 --output course.json
  herbert expand -e "a(X):Xra(Xs)\\na()" --max 40
  herbert run challenge -e "a(X):XsXa(ssrX)\\na()"`;

await runProgram({
  name: 'herbert',
  description: 'Write, judge and shorten programs in H, the language of the Herbert robot.',
  examples: EXAMPLES,
  library: import.meta.resolve('@kit/herbert-grid/package.json'),
  commands: {
    run: () => import('./commands/run.js'),
    solve: () => import('./solve/command.js'),
    generate: () => import('./course/generate.js'),
    audit: () => import('./course/audit.js'),
    grade: () => import('./grade/command.js'),
    expand: () => import('./commands/expand.js'),
    check: () => import('./commands/check.js'),
    format: () => import('./commands/format.js'),
    levels: () => import('./commands/levels.js'),
    convert: () => import('./commands/convert.js'),
  },
  statusOf: (error) => (error instanceof HError || error instanceof HerbertError ? 2 : undefined),
  // A message may start with FILE:LINE:COLUMN, which editors look for at the start of a line.
  errorPrefix: '',
});
