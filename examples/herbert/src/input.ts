import { existsSync } from 'node:fs';
import {
  formatDiagnostics,
  parseProgram,
  type CommandOf,
  type ParseOptions,
  type ParseResult,
  type Program,
} from '@kit/h-lang';
import {
  HerbertError,
  parseLevel,
  type Level,
  type LevelFormat,
  type LevelWarning,
} from '@kit/herbert-grid';
import { listLevels } from '@kit/herbert-grid/levels';
import { isFolder, nameOf, printNote, readBytes, UsageError } from '@kit/terminal';
import { inCommandWords } from './report.js';

/** More than any level or program can be. */
const MAX_FILE_BYTES = 4 * 2 ** 20;

/** Commands alone, or a definition at the start. */
const LOOKS_LIKE_H = /^[slr]+$|^[a-z](\([A-Z,]+\))?:[^\\/]/;

/** The flags that say where a program is and how to read it. With `--commands`, `Letters` is `string`. */
export interface ProgramFlags<
  Letters extends string | undefined = never,
> extends ParseOptions<Letters> {
  readonly eval?: string;
}

/** The bytes of a level or a program, from a file or from stdin for `-`. */
export function readInput(path: string): Promise<Uint8Array> {
  return readBytes(path, MAX_FILE_BYTES);
}

/** Loads a level from a file, from stdin for `-`, or from the pack. A file wins over a built-in name. */
export async function loadLevel(name: string, format?: LevelFormat): Promise<Level> {
  const exists = name === '-' || existsSync(name);
  if (!exists || isFolder(name)) {
    const builtIn = listLevels().find(({ id }) => id === name.toLowerCase());
    if (builtIn) return builtIn;
  }
  if (!exists) {
    throw new UsageError(`There is no such file or built-in level: ${name}. See "herbert levels".`);
  }
  return readLevel(name, await readInput(name), format, (warning) => {
    printWarning(name, warning);
  });
}

export function printWarning(name: string, { message }: LevelWarning): void {
  printNote(`${nameOf(name)}: warning: ${message}`);
}

/** Parses a level file's bytes. An error starts with the file's name and the place in it. */
export function readLevel(
  name: string,
  bytes: Uint8Array,
  format: LevelFormat | undefined,
  warn: (warning: LevelWarning) => void,
): Level {
  try {
    return parseLevel(bytes, {
      format,
      onWarning: (_, warning) => {
        warn(warning);
      },
    });
  } catch (error) {
    if (!(error instanceof HerbertError)) throw error;
    const { place } = error;
    const where = nameOf(name) + (place ? `:${place.line}:${place.column}` : '');
    throw new UsageError(`${where}: ${inCommandWords(error)}`, { cause: error });
  }
}

/** Parses PROGRAM or `-e SOURCE`, and renders its problems. */
export async function readProgram<Letters extends string | undefined = never>(
  path: string | undefined,
  flags: ProgramFlags<Letters>,
): Promise<ParseResult<CommandOf<Letters>> & { problems: string }> {
  if (path !== undefined && flags.eval !== undefined)
    throw new UsageError('Give a PROGRAM file or -e SOURCE, not both.');
  if (path !== undefined && LOOKS_LIKE_H.test(path) && !existsSync(path))
    throw new UsageError(
      `There is no such file: ${path}. If that is the program, put -e before it.`,
    );
  // A line end is awkward to type in a shell, and H has no use for a backslash.
  const input = path === undefined ? flags.eval?.replaceAll('\\n', '\n') : await readInput(path);
  if (input === undefined) throw new UsageError('Give a PROGRAM file, - for stdin, or -e SOURCE.');
  const { dialect, counting, commands } = flags;
  const result = parseProgram(input, { dialect, counting, commands });
  const file = path === undefined ? '-e' : nameOf(path);
  return { ...result, problems: formatDiagnostics(result.source, result.diagnostics, { file }) };
}

/** Loads a program that must be valid. Its warnings go to stderr. */
export async function loadProgram<Letters extends string | undefined = never>(
  path: string | undefined,
  flags: ProgramFlags<Letters>,
): Promise<Program<CommandOf<Letters>>> {
  const { program, problems } = await readProgram(path, flags);
  if (!program) throw new UsageError(problems);
  if (problems) printNote(`${problems}\n`);
  return program;
}
