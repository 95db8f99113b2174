#!/usr/bin/env node
import { HError } from '@kit/h-lang';
import { HerbertError } from '@kit/herbert-grid';
import { runProgram } from '@kit/terminal';
import { addCheck } from './commands/check.js';
import { addConvert } from './commands/convert.js';
import { addExpand } from './commands/expand.js';
import { addFormat } from './commands/format.js';
import { addLevels } from './commands/levels.js';
import { addRun } from './commands/run.js';
import { addAudit } from './course/audit.js';
import { addGenerate } from './course/generate.js';
import { addGrade } from './grade/command.js';
import { addSolve } from './solve/command.js';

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
  commands: [
    addRun,
    addSolve,
    addGenerate,
    addAudit,
    addGrade,
    addExpand,
    addCheck,
    addFormat,
    addLevels,
    addConvert,
  ],
  statusOf: (error) => (error instanceof HError || error instanceof HerbertError ? 2 : undefined),
  // A message may start with FILE:LINE:COLUMN, which editors look for at the start of a line.
  errorPrefix: '',
});
