import { judge, trace, type LevelFormat, type Rules } from '@kit/herbert-grid';
import type { Command } from 'commander';
import { drawBoard } from '../board.js';
import { loadLevel, loadProgram, type ProgramFlags } from '../input.js';
import {
  countingOption,
  evalOption,
  formatOption,
  jsonOption,
  levelArgument,
  maxNumberOption,
  programArgument,
  rulesOption,
  wholeNumber,
} from '../options.js';
import { print, printJson, printNote, UsageError } from '../output.js';
import { adviseOnRules, describeVerdict } from '../report.js';

interface Flags extends ProgramFlags {
  readonly rules: Rules;
  readonly format?: LevelFormat;
  readonly maxSteps: number;
  readonly maxNumber: number;
  readonly json?: boolean;
}

async function run(name: string, path: string | undefined, flags: Flags): Promise<void> {
  if (name === '-' && path === '-')
    throw new UsageError('Only one of LEVEL and PROGRAM can come from stdin.');
  const { rules, maxSteps, maxNumber } = flags;
  const options = { rules, maxSteps, maxNumber };
  const level = await loadLevel(name, flags.format);
  const program = await loadProgram(path, {
    ...flags,
    dialect: rules === 'hoj' ? 'hoj' : 'standard',
  });
  const verdict = judge(level, program, options);
  const advice = verdict.solved ? [] : adviseOnRules(level, program, options);
  process.exitCode = verdict.solved ? 0 : 1;

  if (flags.json) {
    printJson(verdict);
    advice.forEach(printNote);
    return;
  }
  print(`${drawBoard(level, trace(level, program, options))}\n`);
  print([describeVerdict(verdict, program), ...advice].join('\n'));
}

export function addRun(herbert: Command): void {
  herbert
    .command('run')
    .description('judge a program on a level, and draw its path')
    .addArgument(levelArgument())
    .addArgument(programArgument())
    .addOption(evalOption())
    .addOption(rulesOption())
    .option('--max-steps <n>', 'the step limit', wholeNumber(0, Number.MAX_SAFE_INTEGER), 1_000_000)
    .addOption(formatOption())
    .addOption(countingOption())
    .addOption(maxNumberOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      `
Examples:
  herbert run challenge -e 'a(X):XsXa(ssrX)\\na()'
  herbert run level.txt answer.h --rules classic --json

In the picture: ▲ robot  ○ white pad  ● pressed  × gray pad  ██ wall`,
    )
    .action(run);
}
