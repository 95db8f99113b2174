import { expand } from '@kit/h-lang';
import { jsonOption, plural, print, printJson, printNote, wholeNumber } from '@kit/terminal';
import type { Command } from 'commander';
import { loadProgram, type ProgramFlags } from '../input.js';
import {
  countingOption,
  dialectOption,
  evalOption,
  maxNumberOption,
  programArgument,
} from '../options.js';

interface Flags extends ProgramFlags {
  readonly max: number;
  readonly maxNumber: number;
  readonly json?: boolean;
}

async function expandProgram(path: string | undefined, flags: Flags): Promise<void> {
  const { max: maxCommands, maxNumber } = flags;
  const expansion = expand(await loadProgram(path, flags), { maxCommands, maxNumber });
  const { bytes, commands, status } = expansion;
  if (status === 'overflow' || status === 'exhausted') process.exitCode = 1;
  if (flags.json) {
    printJson(expansion);
    return;
  }
  const endings = {
    finished: 'finished',
    truncated: 'truncated (raise --max for more)',
    overflow: `overflow: an argument passed ${maxNumber}`,
    exhausted: 'exhausted: it kept calling or growing without giving commands',
  };
  print(commands);
  printNote(`${plural(bytes, 'byte')}, ${plural(commands.length, 'command')}, ${endings[status]}`);
}

export function addExpand(herbert: Command): void {
  herbert
    .command('expand')
    .description('print the commands that a program gives')
    .addArgument(programArgument())
    .addOption(evalOption())
    .option('--max <n>', 'the most commands to print', wholeNumber(0, 100_000_000), 10_000)
    .addOption(dialectOption())
    .addOption(countingOption())
    .addOption(maxNumberOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      `
Examples:
  herbert expand -e "g(A):sslg(A-1)\\ng(4)"
  herbert expand spiral.h --max 80 --json`,
    )
    .action(expandProgram);
}
