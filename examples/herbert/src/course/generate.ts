import { existsSync } from 'node:fs';
import { formatPack } from '@kit/herbert-grid';
import { generatePack, IDEAS } from '@kit/herbert-grid/course';
import {
  checkOutput,
  flag,
  outputFile,
  plural,
  print,
  printJson,
  printNote,
  repeatable,
  UsageError,
  wholeNumber,
  write,
  writeFile,
  type FlagsOf,
} from '@kit/terminal';
import { listOf } from '../options.js';
import { drawColumns } from '../report.js';
import { SEARCH_FLAGS, withSearch } from './searching.js';

export const DESCRIPTION = 'make a pack of new levels, of rising difficulty and with fair limits';
export const FLAGS = [
  flag('--count <n>', 'how many levels', wholeNumber(1, 100), 10),
  flag(
    '--idea <names>',
    `what they teach: ${IDEAS.join(', ')} (default: all)`,
    repeatable(listOf('ideas', IDEAS)),
  ),
  flag('-o, --output <file>', 'write to a file instead of stdout', outputFile),
  flag('--force', 'replace that file if it exists'),
  ...SEARCH_FLAGS,
];
export const HELP = `
Examples:
  herbert generate --count 10 --output course.json
  herbert generate --count 4 --idea loop,counter --seed week2 -o week2.json

The pack holds the solutions. Exit status 1 means that it has fewer levels
than were asked for: after Ctrl-C, or when an idea has no more figures.`;

type Flags = FlagsOf<typeof FLAGS>;

export async function run(flags: Flags): Promise<void> {
  const { count, idea: ideas, output = '-' } = flags;
  if (output !== '-') checkOutput(output, []);
  // A class may already be working on the pack that is there.
  if (output !== '-' && !flags.force && existsSync(output)) {
    throw new UsageError(`${output} exists. Give --output another file, or --force to replace it.`);
  }
  const { levels, seed } = await withSearch(flags, (options) =>
    generatePack({ ...options, count, ideas }),
  );
  if (levels.length < count) process.exitCode = 1;
  printNote(`Made ${levels.length} of ${plural(count, 'level')} with --seed ${seed}.`);
  if (levels.length > 0 && output !== '-') writeFile(output, formatPack(levels));
  if (flags.json || levels.length === 0) printJson(levels);
  else if (output === '-') await write(formatPack(levels));
  else {
    const rows = levels.map((level) => [level.id, level.title, level.idea, `${level.byteLimit}`]);
    print(...drawColumns([['Level', 'Title', 'Idea', 'Limit'], ...rows]));
    printNote(`\nPrint it with: herbert convert ${output} -o worksheet.html`);
  }
}
