import { stripVTControlCharacters } from 'node:util';
import { createReplay, drawSvg, explainVerdict, judge, trace } from '@kit/herbert-grid';
import {
  checkOutput,
  flag,
  isLive,
  JSON_FLAG,
  outputFile,
  print,
  printJson,
  printNote,
  UsageError,
  wholeNumber,
  write,
  writeFile,
  type FlagsOf,
} from '@kit/terminal';
import { drawBoard } from '../board.js';
import { loadProgram } from '../input.js';
import { fileOf, loadLevel } from '../levels.js';
import { EVAL_FLAG, JUDGE_FLAGS, LEVEL_ARGUMENT, PROGRAM_ARGUMENT } from '../options.js';
import { describeVerdict, inCommandWords } from '../report.js';
import { watch } from '../watch.js';

export const DESCRIPTION = 'judge a program on a level, and draw its path';
export const ARGUMENTS = { ...LEVEL_ARGUMENT, ...PROGRAM_ARGUMENT };
export const FLAGS = [
  EVAL_FLAG,
  ...JUDGE_FLAGS,
  flag('--watch', 'animate the run').conflicts('json'),
  flag(
    '--speed <n>',
    'animate at so many steps a second (default: to suit the run)',
    wholeNumber(1, 1_000_000),
  ).implies({ watch: true }),
  flag('--svg <file>', 'save a picture of the run', outputFile),
  JSON_FLAG,
];
export const HELP = `
Examples:
  herbert run challenge -e "a(X):XsXa(ssrX)\\na()"
  herbert run level.txt answer.h --rules classic --json
  herbert run "course.json#level3" answer.h
  herbert run spiral answer.h --watch --svg spiral.svg

In the picture: ▲ robot  ○ white pad  ● pressed  × gray pad  ██ wall`;

type Flags = FlagsOf<typeof FLAGS>;

export async function run(name: string, path: string | undefined, flags: Flags): Promise<void> {
  if (name === '-' && path === '-')
    throw new UsageError('Only one of LEVEL and PROGRAM can come from stdin.');
  if (flags.svg === '-' && (flags.json ?? flags.watch)) {
    throw new UsageError('With --json or --watch, stdout is taken: give --svg a file.');
  }
  if (flags.svg !== undefined && flags.svg !== '-') checkOutput(flags.svg, [fileOf(name), path]);
  const { rules, maxSteps, maxNumber } = flags;
  const options = { rules, maxSteps, maxNumber };
  const level = await loadLevel(name, flags.format, path);
  const dialect = rules === 'hoj' ? 'hoj' : 'standard';
  const program = await loadProgram(path, { ...flags, dialect });
  const verdict = judge(level, program, options);
  const explanation = explainVerdict(verdict, level, program, options);
  const advice = explanation.advice.map(inCommandWords);
  process.exitCode = verdict.solved ? 0 : 1;

  // Only a picture needs the path, which takes a second run.
  const draws = !flags.json || flags.svg !== undefined;
  const scene = draws ? trace(level, program, options) : undefined;
  const report = [describeVerdict(verdict, explanation), ...advice].join('\n');

  if (flags.svg === '-') {
    await write(drawSvg(level, { scene }));
    printNote(stripVTControlCharacters(report));
    return;
  }
  if (flags.svg !== undefined) writeFile(flags.svg, drawSvg(level, { scene }));
  if (flags.json) {
    printJson(verdict);
    advice.forEach(printNote);
    return;
  }
  if (flags.watch && isLive()) {
    await watch(level, program, createReplay(level, program, options), flags.speed);
  } else if (flags.watch) printNote('--watch needs a terminal, so here is the last frame.');
  print(`${drawBoard(level, scene)}\n\n${report}`);
}
