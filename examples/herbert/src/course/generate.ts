import { existsSync } from 'node:fs';
import { formatPack } from '@kit/herbert-grid';
import { generatePack, IDEAS, type Idea } from '@kit/herbert-grid/course';
import {
  checkOutput,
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
} from '@kit/terminal';
import { InvalidArgumentError, type Command } from 'commander';
import { drawColumns } from '../report.js';
import { addSearchFlags, withSearch, type SearchFlags } from './searching.js';

interface Flags extends SearchFlags {
  readonly count: number;
  readonly idea?: Idea[];
  readonly output?: string;
  readonly force?: boolean;
}

function parseIdeas(text: string): Idea[] {
  return text.split(',').map((name) => {
    const idea = IDEAS.find((each) => each === name.trim().toLowerCase());
    if (!idea) throw new InvalidArgumentError(`The ideas are ${IDEAS.join(', ')}.`);
    return idea;
  });
}

async function generate(flags: Flags): Promise<void> {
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
    const rows = levels.map(({ id, title, idea, byteLimit }) => [
      id,
      title,
      idea,
      String(byteLimit),
    ]);
    print(...drawColumns([['Level', 'Title', 'Idea', 'Limit'], ...rows]));
    printNote(`\nPrint it with: herbert convert ${output} -o worksheet.html`);
  }
}

export function addGenerate(herbert: Command): void {
  const command = herbert
    .command('generate')
    .description('make a pack of new levels, of rising difficulty and with fair limits')
    .option('--count <n>', 'how many levels', wholeNumber(1, 100), 10)
    .option(
      '--idea <names>',
      `what they teach: ${IDEAS.join(', ')} (default: all)`,
      repeatable(parseIdeas),
    )
    .option('-o, --output <file>', 'write to a file instead of stdout', outputFile)
    .option('--force', 'replace that file if it exists');
  addSearchFlags(command)
    .addHelpText(
      'after',
      `
Examples:
  herbert generate --count 10 --output course.json
  herbert generate --count 4 --idea loop,counter --seed week2 -o week2.json

The pack holds the solutions. Exit status 1 means that it has fewer levels
than were asked for: after Ctrl-C, or when an idea has no more figures.`,
    )
    .action(generate);
}
