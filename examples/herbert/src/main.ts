#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addCheck } from './commands/check.js';
import { addConvert } from './commands/convert.js';
import { addExpand } from './commands/expand.js';
import { addFormat } from './commands/format.js';
import { addLevels } from './commands/levels.js';
import { addRun } from './commands/run.js';
import { launch } from './launch.js';
import { addSolve } from './solve/command.js';

const { version } = createRequire(import.meta.url)('@kit/herbert-grid/package.json') as {
  version: string;
};

const herbert = new Command('herbert')
  .description('Write, judge and shorten programs in H, the language of the Herbert robot.')
  .version(version, '-V, --version', 'print the version of @kit/herbert-grid')
  .exitOverride()
  .showHelpAfterError('Add --help to see the usage.')
  .addHelpText(
    'after',
    `
Examples:
  herbert levels
  herbert run staircase -e 'a:srsla\\na' --watch
  herbert expand -e 'a(X):Xra(Xs)\\na()' --max 40
  herbert run challenge -e 'a(X):XsXa(ssrX)\\na()'

Exit status: 0 done, 1 the answer is no, 2 bad usage or input.`,
  );

for (const add of [addRun, addSolve, addExpand, addCheck, addFormat, addLevels, addConvert])
  add(herbert);
await launch(herbert);
