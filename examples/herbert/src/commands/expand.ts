import { expand, traceRewriting, type Expansion } from '@kit/h-lang';
import {
  flag,
  JSON_FLAG,
  plural,
  print,
  printJson,
  printNote,
  wholeNumber,
  type FlagsOf,
} from '@kit/terminal';
import { loadProgram } from '../input.js';
import { LANGUAGE_FLAGS, MAX_NUMBER_FLAG, PROGRAM_ARGUMENT } from '../options.js';

/** The most commands that `traceRewriting` follows. */
const MAX_TRACED = 10_000_000;

export const DESCRIPTION = 'print the commands that a program gives';
export const ARGUMENTS = PROGRAM_ARGUMENT;
export const FLAGS = [
  ...LANGUAGE_FLAGS,
  flag('--max <n>', 'the most commands to print', wholeNumber(0, 100_000_000), 10_000),
  flag('--trace', 'show the rewriting, a call a line'),
  flag('--lines <n>', 'the most lines of a trace', wholeNumber(1, 10_000), 100),
  flag('--width <n>', 'the longest line of a trace', wholeNumber(10, 1000), 80),
  MAX_NUMBER_FLAG,
  JSON_FLAG,
];
export const HELP = `
Examples:
  herbert expand -e "g(A):sslg(A-1)\\ng(4)"
  herbert expand -e "g(A):sslg(A-1)\\ng(4)" --trace
  herbert expand spiral.h --max 80 --json`;

type Flags = FlagsOf<typeof FLAGS>;

function describeEnding(status: Expansion['status'], flags: Flags): string {
  return {
    finished: 'finished',
    truncated: 'truncated (raise --max for more)',
    overflow: `overflow: an argument passed ${flags.maxNumber}`,
    exhausted: 'exhausted: it kept calling or growing without giving commands',
  }[status];
}

export async function run(path: string | undefined, flags: Flags): Promise<void> {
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
