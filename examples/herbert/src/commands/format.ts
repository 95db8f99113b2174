import { formatProgram, parseProgram } from '@kit/h-lang';
import {
  checkDecoded,
  jsonOption,
  plural,
  print,
  printJson,
  printNote,
  UsageError,
  writeFile,
} from '@kit/terminal';
import type { Command } from 'commander';
import { loadProgram, readInput, type ProgramFlags } from '../input.js';
import { commandsOption, evalOption, programArgument } from '../options.js';

interface Flags extends ProgramFlags<string> {
  readonly comments: boolean;
  readonly write?: boolean;
  readonly json?: boolean;
}

async function format(path: string | undefined, flags: Flags): Promise<void> {
  const target = flags.write ? (path ?? '-') : undefined;
  if (target === '-') throw new UsageError('--write needs a PROGRAM file.');
  const program = await loadProgram(path, flags);
  const source = formatProgram(flags.comments ? program : program.tree);
  if (target !== undefined) {
    checkDecoded(target, await readInput(target), program.source);
    // The file is the only copy of its title.
    const { tokens } = parseProgram(program.source, { commands: flags.commands });
    const titles = tokens.filter(({ kind }) => kind === 'title');
    const lines = titles.map(({ start, end }) => program.source.slice(start, end));
    const marks = tokens.filter(({ text }) => text === '|').length;
    if (marks > 0) printNote(`${target}: left out ${plural(marks, 'breakpoint mark')} "|".`);
    writeFile(target, `${[...lines, source].join('\n')}\n`);
  }
  if (flags.json) printJson({ source, bytes: program.bytes });
  else if (target === undefined) print(source);
}

export function addFormat(herbert: Command): void {
  herbert
    .command('format')
    .description('print a program without spaces, with its comments and the main line last')
    .addArgument(programArgument())
    .addOption(evalOption())
    .addOption(commandsOption())
    .option('-w, --write', 'replace the file, keeping any title')
    .option('--no-comments', 'leave the comments out, as Herbert Online Judge asks')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      `
Examples:
  herbert format -e "a( 4 )\\na(T): s a(T - 1)"
  herbert format answer.h --write`,
    )
    .action(format);
}
