import { existsSync } from 'node:fs';
import {
  formatDiagnostics,
  parseProgram,
  type CommandOf,
  type ParseOptions,
  type ParseResult,
  type Program,
} from '@kit/h-lang';
import { nameOf, printNote, readBytes, UsageError } from '@kit/terminal';

/** More than any level or program can be. */
export const MAX_FILE_BYTES = 4 * 2 ** 20;

/** Commands alone, or a definition at the start. */
const LOOKS_LIKE_H = /^[slr]+$|^[a-z](\([A-Z,]+\))?:[^\\/]/;

/** The flags that say where a program is and how to read it. With `--commands`, `Letters` is `string`. */
export interface ProgramFlags<Letters extends string = 'slr'> extends ParseOptions<Letters> {
  readonly eval?: string;
}

/** A line end is awkward to type in a shell, and H has no use for a backslash, so `\n` stands for one. */
export const withLineEnds = (source: string): string => source.replaceAll('\\n', '\n');

/** The bytes of a level or a program, from a file or from stdin for `-`. */
export function readInput(path: string): Promise<Uint8Array> {
  return readBytes(path, MAX_FILE_BYTES);
}

/** Parses PROGRAM or `-e SOURCE`, and renders its problems. */
export async function readProgram<Letters extends string = 'slr'>(
  path: string | undefined,
  flags: ProgramFlags<Letters>,
): Promise<ParseResult<CommandOf<Letters>> & { problems: string }> {
  if (path !== undefined && flags.eval !== undefined)
    throw new UsageError('Give a PROGRAM file or -e SOURCE, not both.');
  if (path !== undefined && LOOKS_LIKE_H.test(path) && !existsSync(path))
    throw new UsageError(
      `There is no such file: ${path}. If that is the program, put -e before it.`,
    );
  const input = path === undefined ? flags.eval && withLineEnds(flags.eval) : await readInput(path);
  if (input === undefined) throw new UsageError('Give a PROGRAM file, - for stdin, or -e SOURCE.');
  const { dialect, counting, commands } = flags;
  const result = parseProgram(input, { dialect, counting, commands });
  const file = path === undefined ? '-e' : nameOf(path);
  return { ...result, problems: formatDiagnostics(result.source, result.diagnostics, { file }) };
}

/** Loads a program that must be valid. Its warnings go to stderr. */
export async function loadProgram<Letters extends string = 'slr'>(
  path: string | undefined,
  flags: ProgramFlags<Letters>,
): Promise<Program<CommandOf<Letters>>> {
  const { program, problems } = await readProgram(path, flags);
  if (!program) throw new UsageError(problems);
  if (problems) printNote(`${problems}\n`);
  return program;
}
