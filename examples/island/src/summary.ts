import {
  drawSummary,
  formatCsv,
  IslandError,
  summarizeSweep,
  type SweepResult,
  type SweepSummary,
} from '@kit/island-sim';
import {
  expandPatterns,
  flag,
  jsonLine,
  nameOf,
  printNote,
  readChunks,
  UsageError,
  write,
  writeFile,
  type FlagsOf,
} from '@kit/terminal';
import { checkNames, checkPlotFile, PLOT_FLAGS, type PlotFlags } from './plot/flags.js';
import { plotSweep, plottableIn } from './plot/sweep.js';
import { warn } from './settings.js';

export const DESCRIPTION = "group a sweep's rows by setting, from one file or from its shards";
export const ARGUMENTS = {
  '<files...>': 'what island sweep wrote, in any of its formats; - is stdin',
};
export const FLAGS = [
  ...PLOT_FLAGS,
  flag('--format <format>', 'the output', ['table', 'csv', 'ndjson'], 'table'),
  flag('--json', 'print one JSON value').conflicts('format'),
];
export const HELP = `
Examples:
  island summary rows.csv --plot rows.svg
  island summary "part*.csv" --format csv > summary.csv`;

type Flags = FlagsOf<typeof FLAGS>;

/** Prints a summary, by default as tables. */
export function printSummary(
  summaries: readonly SweepSummary[],
  flags: Partial<Flags>,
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

/** Summarizes the files as they are read. An error names the file that was under way. */
async function summarizeFiles(files: readonly string[]): Promise<SweepSummary[]> {
  const { readSweepRows } = await import('@kit/island-sim/results');
  let place = '';
  const onWarning = ({ message }: { message: string }): void => {
    warn({ message: place + message });
  };
  async function* rows(): AsyncGenerator<SweepResult> {
    for (const file of files) {
      place = `${nameOf(file)}: `;
      yield* readSweepRows(readChunks(file, Infinity), { onWarning });
    }
    place = '';
  }
  try {
    return await summarizeSweep(rows(), { onWarning });
  } catch (error) {
    if (error instanceof IslandError) error.message = place + error.message;
    throw error;
  }
}

export async function run(patterns: readonly string[], flags: Flags): Promise<void> {
  const files = await expandPatterns(patterns);
  checkPlotFile(flags, files);
  const summaries = await summarizeFiles(files);
  if (summaries.length === 0)
    throw new UsageError(`There are no rows in ${files.map(nameOf).join(', ')}.`);
  checkNames('--plot-only', flags.plotOnly, plottableIn(summaries[0]));
  await printSummary(summaries, flags);
  await saveSummaryPlot(summaries, flags);
}
