import { formatProgram, parseProgram } from '@kit/h-lang';
import {
  checkDecoded,
  flag,
  JSON_FLAG,
  plural,
  print,
  printJson,
  printNote,
  UsageError,
  writeFile,
  type FlagsOf,
} from '@kit/terminal';
import { loadProgram, readInput } from '../input.js';
import { PROGRAM_ARGUMENT, SOURCE_FLAGS } from '../options.js';

export const DESCRIPTION =
  'print a program without spaces, with its comments and the main line last';
export const ARGUMENTS = PROGRAM_ARGUMENT;
export const FLAGS = [
  ...SOURCE_FLAGS,
  flag('-w, --write', 'replace the file, keeping any title'),
  flag('--no-comments', 'leave the comments out, as Herbert Online Judge asks'),
  JSON_FLAG,
];
export const HELP = `
Examples:
  herbert format -e "a( 4 )\\na(T): s a(T - 1)"
  herbert format answer.h --write`;

type Flags = FlagsOf<typeof FLAGS>;

export async function run(path: string | undefined, flags: Flags): Promise<void> {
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
