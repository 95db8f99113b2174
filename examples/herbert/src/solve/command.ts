import { availableParallelism } from 'node:os';
import type { Level, LevelFormat } from '@kit/herbert-grid';
import {
  SHAPE_NAMES,
  search,
  type SearchOptions,
  type SearchPool,
  type SearchResult,
  type ShapeName,
} from '@kit/herbert-grid/search';
import {
  clearStatus,
  expandPatterns,
  fileName,
  jsonOption,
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
} from '@kit/terminal';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { isBadInput, isLevelSet, loadEntries, loadLevel, type Entry } from '../levels.js';
import { countingOption, formatOption, rulesOption } from '../options.js';
import { showProgress } from './progress.js';
import { Table, describeResult } from './report.js';
import { blameFlag, withStart, type Start, type StartFlags } from './start.js';

interface Flags
  extends StartFlags, Pick<SearchOptions, 'target' | 'seed' | 'shard' | 'shapes' | 'maxWork'> {
  readonly maxSteps?: number;
  readonly format?: LevelFormat;
  readonly time?: number;
  readonly workers: number;
  readonly json?: boolean;
}

const WORKER = new URL('./solve-worker.js', import.meta.url);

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
  await withPool(WORKER, flags.workers, (pool?: SearchPool) => {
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

async function solveMany(entries: readonly Entry[], flags: Flags): Promise<void> {
  const table = new Table(entries.map(({ name }) => name));
  const results: SearchResult[] = [];
  const rows: object[] = [];
  const refuse = (name: string, error: string): void => {
    rows.push({ level: name, error });
    if (!flags.json) print(table.unreadRow(name));
  };

  for (const entry of entries) if ('error' in entry) printNote(entry.error);
  if (!flags.json) print(table.head);
  await withSolver(flags, async (solve, signal) => {
    for (const entry of entries) {
      if (signal.aborted) break;
      if ('error' in entry) {
        refuse(entry.name, entry.error);
        continue;
      }
      const { name, level } = entry;
      try {
        const result = await solve(name, level);
        results.push(result);
        rows.push({ level: name, byteLimit: level.byteLimit, ...result });
        if (!flags.json) print(table.row(name, level, result));
      } catch (error) {
        if (!isBadInput(error)) throw error;
        printNote(`${name}: ${error.message}`);
        refuse(name, error.message);
      }
    }
  });

  const solved = results.filter(({ source }) => source !== null).length;
  const within = results.filter(({ withinLimit }) => withinLimit).length;
  if (flags.json) printJson(rows);
  else {
    const levels = plural(entries.length, 'level');
    print(
      `\nSolved ${solved} of ${levels} under ${flags.rules} rules, ${within} within the limit.`,
    );
  }
  if (rows.length > results.length) process.exitCode = 2;
  else if (solved < results.length) process.exitCode = 1;
}

async function solve(names: string[], flags: Flags): Promise<void> {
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

function parseShapes(text: string): ShapeName[] {
  return text.split(',').map((word) => {
    const name = SHAPE_NAMES.find((shape) => shape === word.trim());
    if (name) return name;
    throw new InvalidArgumentError(`The shapes are ${SHAPE_NAMES.join(', ')}.`);
  });
}

export function addSolve(herbert: Command): void {
  herbert
    .command('solve')
    .description('search for the shortest program that wins a level')
    .argument(
      '<level...>',
      'level files, folders of them, - for stdin, or names of built-in levels',
    )
    .addOption(rulesOption())
    .option('--time <seconds>', 'how long to search each level (default: 10)', parseSeconds)
    .option('--target <bytes>', 'stop at the first program that short', wholeNumber(1, 1_000_000))
    .option('--from <program>', 'start from your own program: a file, - for stdin, or the source')
    .addOption(new Option('-e, --eval <source>', 'start from this source').conflicts('from'))
    .addOption(
      new Option('--template <source>', 'the form of the answer, with ? for any code or a number')
        .argParser((text) => text.replaceAll('\\n', '\n'))
        .conflicts(['from', 'eval', 'shapes']),
    )
    .addOption(countingOption())
    .option('--max-steps <n>', 'the most steps that a win may take', wholeNumber(1, 1_000_000))
    .option(
      '--state <file>',
      'keep the progress in a file, and go on from it if it exists',
      fileName,
    )
    .option(
      '--workers <n>',
      'worker threads; 0 for none',
      wholeNumber(0, 256),
      Math.min(256, availableParallelism()),
    )
    .option('--shard <K/N>', 'do only the K-th of N shares of the search', parseShard)
    .option('--seed <text>', 'repeat a search, with the same --workers')
    .option(
      '--max-work <n>',
      'a budget in work, not time: about 1e8 a core-second',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .option(
      '--shapes <names>',
      `only these, with commas between: ${SHAPE_NAMES.join(', ')}`,
      parseShapes,
    )
    .addOption(formatOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      `
Examples:
  herbert solve challenge --target 11
  herbert solve level.txt --from mine.h --time 600 --state level.state
  herbert solve level.txt --template "a(X):XlXla(?X?)\\na(?)"
  herbert solve levels/ --rules classic --time 60
  herbert solve "levels/*.txt" --json
  herbert solve level.txt --workers 1 --json --shard 2/8

Ctrl-C prints the best so far. Exit status 1 means that a level cannot be won,
or that no win was found within --max-steps or in the form of --template.`,
    )
    .action(solve);
}
