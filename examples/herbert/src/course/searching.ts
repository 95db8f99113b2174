// What `generate` and `audit` share: the search's flags, its threads and the progress line.
import type { CourseOptions } from '@kit/herbert-grid/course';
import type { SearchPool } from '@kit/herbert-grid/search';
import {
  flag,
  JSON_FLAG,
  plural,
  printNote,
  wholeNumber,
  withPool,
  withProgress,
  type FlagsOf,
} from '@kit/terminal';
import { RULES_FLAG, SEARCH_WORKER, WORKERS_FLAG } from '../options.js';

export const SEARCH_FLAGS = [
  RULES_FLAG,
  flag('--seed <text>', 'repeat an earlier result'),
  flag('--max-work <n>', "the search's budget for one level (default: 6e8)", wholeNumber(0)),
  WORKERS_FLAG,
  JSON_FLAG,
];

/** Runs a task that Ctrl-C stops. Its progress is one changing line on a terminal, else a line a level. */
export function withSearch<T>(
  flags: FlagsOf<typeof SEARCH_FLAGS>,
  task: (options: CourseOptions) => Promise<T>,
): Promise<T> {
  const { rules, seed, maxWork, workers } = flags;
  return withProgress((signal, report) => {
    const onProgress: CourseOptions['onProgress'] = ({ done, total }) => {
      (process.stderr.isTTY ? report : printNote)(`Checked ${done} of ${plural(total, 'level')}`);
    };
    report('Searching for shorter programs');
    return withPool(SEARCH_WORKER, workers, (pool?: SearchPool) =>
      task({ rules, seed, maxWork, pool, signal, onProgress }),
    );
  });
}
