import type { Level } from '@kit/herbert-grid';
import { SHAPE_NAMES, search, type SearchPool, type SearchResult } from '@kit/herbert-grid/search';
import {
  clearStatus,
  expandPatterns,
  fileName,
  flag,
  InvalidArgumentError,
  JSON_FLAG,
  nameOf,
  parseShard,
  plural,
  print,
  printJson,
  printNote,
  RunFailure,
  stopSignal,
  UsageError,
  wholeNumber,
  withPool,
  type FlagsOf,
} from '@kit/terminal';
import { withLineEnds } from '../input.js';
import { isBadInput, isLevelSet, loadEntries, loadLevel, type Entry } from '../levels.js';
import {
  COUNTING_FLAG,
  FORMAT_FLAG,
  listOf,
  RULES_FLAG,
  SEARCH_WORKER,
  WORKERS_FLAG,
} from '../options.js';
import { showProgress } from './progress.js';
import { createTable, describeResult, type Row } from './report.js';
import { blameFlag, withStart, type Start } from './start.js';

export const DESCRIPTION = 'search for the shortest program that wins a level';
export const ARGUMENTS = {
  '<level...>': 'level files, folders of them, - for stdin, or names of built-in levels',
};
export const FLAGS = [
  RULES_FLAG,
  flag('--time <seconds>', 'how long to search each level (default: 10)', parseSeconds),
  flag('--target <bytes>', 'stop at the first program that short', wholeNumber(1, 1_000_000)),
  flag('--from <program>', 'start from your own program: a file, - for stdin, or the source'),
  flag('-e, --eval <source>', 'start from this source').conflicts('from'),
  flag(
    '--template <source>',
    'the form of the answer, with ? for any code or a number',
    withLineEnds,
  ).conflicts(['from', 'eval', 'shapes']),
  COUNTING_FLAG,
  flag('--max-steps <n>', 'the most steps that a win may take', wholeNumber(1, 1_000_000)),
  flag('--state <file>', 'keep the progress in a file, and go on from it if it exists', fileName),
  WORKERS_FLAG,
  flag('--shard <K/N>', 'do only the K-th of N shares of the search', parseShard),
  flag('--seed <text>', 'repeat a search, with the same --workers'),
  flag(
    '--max-work <n>',
    'a budget in work, not time: about 1e8 a core-second',
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  ),
  flag(
    '--shapes <names>',
    `only these, with commas between: ${SHAPE_NAMES.join(', ')}`,
    listOf('shapes', SHAPE_NAMES),
  ),
  FORMAT_FLAG,
  JSON_FLAG,
];
export const HELP = `
Examples:
  herbert solve challenge --target 11
  herbert solve level.txt --from mine.h --time 600 --state level.state
  herbert solve level.txt --template "a(X):XlXla(?X?)\\na(?)"
  herbert solve levels/ --rules classic --time 60
  herbert solve "levels/*.txt" --json
  herbert solve level.txt --workers 1 --json --shard 2/8

Ctrl-C prints the best so far. Exit status 1 means that a level cannot be won,
or that no win was found within --max-steps or in the form of --template.`;

type Flags = FlagsOf<typeof FLAGS>;

type Solver = (name: string, level: Level, start?: Start) => Promise<SearchResult>;

/** If a worker fails or the state cannot be written, the best program so far is still printed. */
function keepBest(error: unknown): SearchResult {
  const isExpected = error instanceof RunFailure || error instanceof UsageError;
  if (!isExpected || !('partial' in error)) throw error;
  printNote(error.message);
  // Set last of all, since the result sets a status of its own.
  process.on('exit', () => (process.exitCode = error instanceof RunFailure ? 1 : 2));
  return error.partial as SearchResult;
}

/** Starts the threads, and lets the first Ctrl-C end the search instead of the process. */
async function withSolver(
  flags: Flags,
  use: (solve: Solver, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const { rules, counting, maxSteps, template, maxWork, target, seed, shard, shapes } = flags;
  const goal = { rules, counting, maxSteps, template, target };
  const options = { ...goal, maxSeconds: flags.time, maxWork, seed, shard, shapes };
  const signal = stopSignal();
  await withPool(SEARCH_WORKER, flags.workers, (pool?: SearchPool) => {
    const solve: Solver = (name, level, start) =>
      search(level, { ...options, ...start, pool, signal, onProgress: showProgress(nameOf(name)) })
        .catch((error: unknown) => keepBest(blameFlag(error, flags)))
        .finally(clearStatus);
    return use(solve, signal);
  });
}

async function solveOne(name: string, flags: Flags): Promise<void> {
  if (name === '-' && flags.from === '-') {
    throw new UsageError('Only one of LEVEL and --from can come from stdin.');
  }
  const level = await loadLevel(name, flags.format);
  await withStart(name, flags, (start) =>
    withSolver(flags, async (solve) => {
      const result = await solve(name, level, start);
      process.exitCode = result.source === null ? 1 : 0;
      if (flags.json) printJson({ level: name, byteLimit: level.byteLimit, ...result });
      else print(describeResult(level, result, flags));
    }),
  );
}

/** A level that cannot be searched costs only its own row. */
async function solveEntry(entry: Entry, solve: Solver): Promise<Row | { error: string }> {
  if ('error' in entry) return { error: entry.error };
  try {
    return { byteLimit: entry.level.byteLimit, ...(await solve(entry.name, entry.level)) };
  } catch (error) {
    if (!isBadInput(error)) throw error;
    printNote(`${entry.name}: ${error.message}`);
    return { error: error.message };
  }
}

async function solveMany(entries: readonly Entry[], flags: Flags): Promise<void> {
  const table = createTable(entries.map(({ name }) => name));
  const rows: ({ level: string } & (SearchResult | { error: string }))[] = [];
  for (const entry of entries) if ('error' in entry) printNote(entry.error);
  if (!flags.json) print(table.head);
  await withSolver(flags, async (solve, signal) => {
    for (const entry of entries) {
      if (signal.aborted) break;
      const row = await solveEntry(entry, solve);
      rows.push({ level: entry.name, ...row });
      if (!flags.json) print(table.row(entry.name, 'error' in row ? undefined : row));
    }
  });

  const results = rows.flatMap((row) => ('error' in row ? [] : row));
  const solved = results.filter(({ source }) => source !== null).length;
  const within = results.filter(({ withinLimit }) => withinLimit).length;
  const tally = `Solved ${solved} of ${plural(entries.length, 'level')} under ${flags.rules} rules`;
  if (flags.json) printJson(rows);
  else print(`\n${tally}, ${within} within the limit.`);
  if (rows.length > results.length) process.exitCode = 2;
  else if (solved < results.length) process.exitCode = 1;
}

export async function run(names: string[], flags: Flags): Promise<void> {
  const paths = await expandPatterns(names);
  const isOneLevel = paths.length === 1 && paths[0] === names[0] && !isLevelSet(paths[0]);
  if (!isOneLevel && (flags.from ?? flags.eval ?? flags.template ?? flags.state) !== undefined) {
    throw new UsageError('--from, -e, --template and --state are for a search of one level.');
  }
  if (isOneLevel) await solveOne(paths[0], flags);
  else await solveMany(await loadEntries(paths, flags.format), flags);
}

function parseSeconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds, such as 60 or 0.5.');
}
