import {
  drawSummary,
  formatCsv,
  summarizeSweep,
  type SweepResult,
  type SweepSummary,
} from '@kit/island-sim';
import {
  expandPatterns,
  jsonLine,
  jsonOption,
  nameOf,
  printNote,
  readFile,
  UsageError,
  write,
  writeFile,
} from '@kit/terminal';
import { Option, type Command } from 'commander';
import { checkPlotFile, checkPlotNames, withPlotFlags, type PlotFlags } from './plot/flags.js';
import { plotSweep } from './plot/sweep.js';
import { ROWS_FILE } from './rows.js';

/** The flags that shape a summary. */
export interface SummaryFlags extends PlotFlags {
  readonly format?: 'table' | 'csv' | 'ndjson';
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  island summary rows.csv --plot rows.svg
  island summary "part*.csv" --format csv > summary.csv`;

/** Prints a summary, by default as tables. */
export function printSummary(
  summaries: readonly SweepSummary[],
  flags: SummaryFlags,
): Promise<void> {
  if (flags.json) return write(jsonLine(summaries));
  if (flags.format === 'csv') return write(formatCsv(summaries));
  if (flags.format === 'ndjson') return write(summaries.map((mix) => jsonLine(mix)).join(''));
  return write(summaries.length > 0 ? `${drawSummary(summaries)}\n` : '');
}

/** Writes the picture of a summary, if the flags ask for one. */
export async function saveSummaryPlot(
  summaries: readonly SweepSummary[],
  flags: PlotFlags,
): Promise<void> {
  if (flags.plot === undefined) return;
  if (summaries.length === 0) printNote(`No run was finished, so ${flags.plot} was not written.`);
  else writeFile(flags.plot, await plotSweep(summaries, flags.plotOnly));
}

/** Run numbers count from 1 without a gap, so a gap is a shard that is missing or was cut off. */
function noteGaps(rows: readonly SweepResult[]): void {
  const runs = new Set(rows.map(({ run }) => run));
  const last = rows.reduce((most, { run }) => Math.max(most, run), 0);
  if (runs.size === last) return;
  let missing = 1;
  while (runs.has(missing)) missing++;
  printNote(
    `Warning: the files have ${runs.size} of the runs 1 to ${last}; the first one missing is ${missing}.`,
  );
}

async function summary(patterns: readonly string[], flags: SummaryFlags): Promise<void> {
  const files = await expandPatterns(patterns);
  const parts: (readonly SweepResult[])[] = [];
  for (const file of files) {
    const { rows, cutOff } = await readFile(file, ROWS_FILE);
    if (cutOff)
      printNote(`Warning: the last line of ${nameOf(file)} is cut off, and was left out.`);
    parts.push(rows);
  }
  const rows = parts.flat();
  if (rows.length === 0)
    throw new UsageError(`There are no rows in ${files.map(nameOf).join(', ')}.`);
  checkPlotNames(flags, Object.keys(rows[0].species));
  checkPlotFile(flags, files);
  const summaries = summarizeSweep(rows);
  noteGaps(rows);
  await printSummary(summaries, flags);
  await saveSummaryPlot(summaries, flags);
}

/** Adds `island summary`. */
export function addSummaryCommand(program: Command): void {
  withPlotFlags(program.command('summary'), "each setting's mean and spread")
    .description("group a sweep's rows by setting, from one file or from its shards")
    .argument('<files...>', 'what island sweep wrote, in any of its formats; - is stdin')
    .addOption(
      new Option('--format <format>', 'the output')
        .choices(['table', 'csv', 'ndjson'])
        .default('table'),
    )
    .addOption(jsonOption().conflicts('format'))
    .addHelpText('after', EXAMPLES)
    .action(summary);
}
