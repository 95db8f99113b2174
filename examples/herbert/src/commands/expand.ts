import { expand, traceRewriting, type Expansion } from '@kit/h-lang';
import { jsonOption, plural, print, printJson, printNote, wholeNumber } from '@kit/terminal';
import type { Command } from 'commander';
import { loadProgram, type ProgramFlags } from '../input.js';
import {
  commandsOption,
  countingOption,
  dialectOption,
  evalOption,
  maxNumberOption,
  programArgument,
} from '../options.js';

/** The most commands that `traceRewriting` follows. */
const MAX_TRACED = 10_000_000;

interface Flags extends ProgramFlags<string> {
  readonly max: number;
  readonly maxNumber: number;
  readonly trace?: boolean;
  readonly lines: number;
  readonly width: number;
  readonly json?: boolean;
}

function describeEnding(status: Expansion['status'], flags: Flags): string {
  return {
    finished: 'finished',
    truncated: 'truncated (raise --max for more)',
    overflow: `overflow: an argument passed ${flags.maxNumber}`,
    exhausted: 'exhausted: it kept calling or growing without giving commands',
  }[status];
}

async function expandProgram(path: string | undefined, flags: Flags): Promise<void> {
  const program = await loadProgram(path, flags);
  const { max: maxCommands, maxNumber, lines: maxLines, width: maxWidth } = flags;
  const expansion = expand(program, { maxCommands, maxNumber });
  const trace =
    flags.trace &&
    traceRewriting(program, {
      maxCommands: Math.min(maxCommands, MAX_TRACED),
      maxNumber,
      maxLines,
      maxWidth,
    });
  const { bytes, commands, status } = expansion;
  if (status === 'overflow' || status === 'exhausted') process.exitCode = 1;
  if (flags.json) {
    printJson(trace ? { ...expansion, trace } : expansion);
    return;
  }
  print(trace ? trace.lines.join('\n') : commands);
  if (trace && trace.lines.length === maxLines && trace.status === 'truncated') {
    printNote(`Only the first ${plural(maxLines, 'line')} (raise --lines for more).`);
  }
  printNote(
    `${plural(bytes, 'byte')}, ${plural(commands.length, 'command')}, ${describeEnding(status, flags)}`,
  );
}

export function addExpand(herbert: Command): void {
  herbert
    .command('expand')
    .description('print the commands that a program gives')
    .addArgument(programArgument())
    .addOption(evalOption())
    .addOption(commandsOption())
    .option('--max <n>', 'the most commands to print', wholeNumber(0, 100_000_000), 10_000)
    .option('--trace', 'show the rewriting, a call a line')
    .option('--lines <n>', 'the most lines of a trace', wholeNumber(1, 10_000), 100)
    .option('--width <n>', 'the longest line of a trace', wholeNumber(10, 1000), 80)
    .addOption(dialectOption())
    .addOption(countingOption())
    .addOption(maxNumberOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      `
Examples:
  herbert expand -e "g(A):sslg(A-1)\\ng(4)"
  herbert expand -e "g(A):sslg(A-1)\\ng(4)" --trace
  herbert expand spiral.h --max 80 --json`,
    )
    .action(expandProgram);
}
