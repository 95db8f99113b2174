import { formatProgram, parseProgram } from '@kit/h-lang';
import { checkDecoded, jsonOption, print, printJson, UsageError, writeFile } from '@kit/terminal';
import type { Command } from 'commander';
import { loadProgram, readInput, type ProgramFlags } from '../input.js';
import { evalOption, programArgument } from '../options.js';

interface Flags extends ProgramFlags {
  readonly write?: boolean;
  readonly json?: boolean;
}

async function format(path: string | undefined, flags: Flags): Promise<void> {
  const target = flags.write ? (path ?? '-') : undefined;
  if (target === '-') throw new UsageError('--write needs a PROGRAM file.');
  const program = await loadProgram(path, flags);
  const source = formatProgram(program);
  if (target !== undefined) {
    checkDecoded(target, await readInput(target), program.source);
    // The file is the only copy of its title.
    const titles = parseProgram(program.source).tokens.filter(({ kind }) => kind === 'title');
    const lines = titles.map(({ start, end }) => program.source.slice(start, end));
    writeFile(target, `${[...lines, source].join('\n')}\n`);
  }
  if (flags.json) printJson({ source, bytes: program.bytes });
  else if (target === undefined) print(source);
}

export function addFormat(herbert: Command): void {
  herbert
    .command('format')
    .description('print a program as bare ASCII, with the main line last')
    .addArgument(programArgument())
    .addOption(evalOption())
    .option('-w, --write', 'replace the file, keeping any title')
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
