// What `generate` and `audit` share: the search's flags, its threads and the progress line.
import { availableParallelism } from 'node:os';
import type { Rules } from '@kit/herbert-grid';
import type { CourseOptions } from '@kit/herbert-grid/course';
import type { SearchPool } from '@kit/herbert-grid/search';
import { jsonOption, plural, printNote, wholeNumber, withPool, withProgress } from '@kit/terminal';
import type { Command } from 'commander';
import { rulesOption } from '../options.js';

const WORKER = new URL('./solve-worker.js', import.meta.url);
const MAX_WORKERS = 256;

export interface SearchFlags {
  readonly rules: Rules;
  readonly seed?: string;
  readonly maxWork?: number;
  readonly workers: number;
  readonly json?: boolean;
}

export function addSearchFlags(command: Command): Command {
  const cores = Math.min(MAX_WORKERS, availableParallelism());
  return command
    .addOption(rulesOption())
    .option('--seed <text>', 'repeat an earlier result')
    .option('--max-work <n>', "the search's budget for one level (default: 6e8)", wholeNumber(0))
    .option('--workers <n>', 'worker threads; 0 for none', wholeNumber(0, MAX_WORKERS), cores)
    .addOption(jsonOption());
}

/** Runs a task that Ctrl-C stops. Its progress is one changing line on a terminal, else a line a level. */
export function withSearch<T>(
  flags: SearchFlags,
  task: (options: CourseOptions) => Promise<T>,
): Promise<T> {
  const { rules, seed, maxWork, workers } = flags;
  return withProgress((signal, report) => {
    const onProgress: CourseOptions['onProgress'] = ({ done, total }) => {
      (process.stderr.isTTY ? report : printNote)(`Checked ${done} of ${plural(total, 'level')}`);
    };
    report('Searching for shorter programs');
    return withPool(WORKER, workers, (pool?: SearchPool) =>
      task({ rules, seed, maxWork, pool, signal, onProgress }),
    );
  });
}
