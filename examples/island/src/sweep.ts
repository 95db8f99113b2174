import { availableParallelism } from 'node:os';
import { createIsland, RunHistory, sweep, summarizeSweep, type SweepResult } from '@kit/island-sim';
import {
  checkOutput,
  clearStatus,
  fileName,
  isOutputClosed,
  parseShard,
  plural,
  printNote,
  showStatus,
  stopSignal,
  UsageError,
} from '@kit/terminal';
import { Option, type Command } from 'commander';
import { namesFlag, repeatedFlag, seedsFlag, ticksFlag, varyFlag, workersFlag } from './flags.js';
import { checkNames, checkPlotFile, withPlotFlags } from './plot/flags.js';
import { plottable } from './plot/run.js';
import { withRowWriter, type RowFlags, type RowWriter } from './rows.js';
import { inputFiles, warn, withSettingsFlags } from './settings.js';
import { printSummary, saveSummaryPlot, type SummaryFlags } from './summary.js';
import { readDesign, type Design, type DesignFlags } from './sweep-design.js';
import { withSweepPool } from './sweep-pool.js';

interface SweepFlags extends DesignFlags, SummaryFlags, RowFlags {
  readonly workers?: number;
  readonly series?: true | readonly string[];
}

const EXAMPLES = `
Examples:
  island sweep --preset pocket --ticks 300 --seeds 1-5 --vary "species.wolf.litterSize=1-4"
  island sweep --preset pocket --ticks 300 --seeds 1-5 --vary "scenario=none,drought.yaml" --summary
  island sweep --preset pocket --ticks 300 --seeds 1-5 --series wolf,sheep --summary --plot a.svg
  island sweep --config island.yaml --ticks 2000 --seeds 1-100 --shard 3/20 --output part3.csv
  island sweep --config island.yaml --ticks 2000 --seeds 1-100 --shard 3/20 --resume part3.csv`;

function checkOutputs(flags: SweepFlags, { scenarioFiles }: Design): void {
  const inputs = [...inputFiles(flags), ...scenarioFiles];
  const file = flags.output ?? flags.resume;
  checkPlotFile(flags, inputs, file);
  if (file !== undefined) checkOutput(file, inputs);
}

/** The names whose series are kept. It checks them, and those to plot, on the first mix's island. */
async function seriesOf(
  { series, plotOnly }: SweepFlags,
  { firstMix, options }: Design,
): Promise<readonly string[] | undefined> {
  if (!series && !plotOnly) return undefined;
  const { stats } = await createIsland({
    config: firstMix,
    seed: options.seeds[0],
    species: options.species,
  });
  const history = new RunHistory(stats);
  const summarized = plottable(history).filter((name) => !(name in stats.plantsKgByKind));
  const kept = series === true ? plottable(history) : series;
  checkNames('--series', kept, history.names);
  checkNames('--plot-only', plotOnly, kept ?? summarized);
  return kept;
}

/** Hands on the rows, and then their summary. Those before a failed run count too. */
async function deliver(
  rows: AsyncIterable<SweepResult>,
  writer: RowWriter,
  flags: SweepFlags,
): Promise<number> {
  const isSummarized = flags.summary === true || flags.plot !== undefined;
  let count = writer.earlier.length;
  let failure: { error: unknown } | undefined;
  async function* written(): AsyncGenerator<SweepResult> {
    if (isSummarized) yield* writer.earlier;
    try {
      for await (const row of rows) {
        await writer.add(row);
        count++;
        if (isSummarized) yield row;
      }
    } catch (error) {
      failure = { error };
    }
    clearStatus();
  }
  const summaries = await summarizeSweep(written(), { onWarning: warn });
  if (flags.summary) await printSummary(summaries, flags);
  await saveSummaryPlot(summaries, flags);
  if (failure) throw failure.error;
  return count;
}

async function runSweep(flags: SweepFlags): Promise<void> {
  if (flags.format === 'table' && !flags.summary) {
    throw new UsageError('--format table needs --summary.');
  }
  const design = await readDesign(flags);
  checkOutputs(flags, design);
  const series = await seriesOf(flags, design);
  const workers = flags.workers ?? availableParallelism();
  await withRowWriter(flags, (writer) =>
    withSweepPool(workers, flags.species ?? [], async (pool) => {
      const signal = stopSignal();
      const rows = sweep({
        ...design.options,
        series,
        finished: writer.earlier,
        pool,
        signal,
        onProgress: ({ done, total }) => showStatus(`${done} of ${total} runs`),
        onWarning: warn,
      });
      const runs = plural(await deliver(rows, writer, flags), 'run');
      if (!signal.aborted || isOutputClosed()) return;
      const file = flags.output ?? flags.resume;
      const advice = file === undefined ? '' : ` Go on with --resume ${file}.`;
      printNote(`Interrupted after ${runs}.${advice}`);
    }),
  );
}

/** Adds `island sweep`. */
export function addSweepCommand(program: Command): void {
  withPlotFlags(withSettingsFlags(program.command('sweep')), "each setting's mean and spread")
    .description('run settings times seeds on all cores, and print a row for each run')
    .option(
      '--vary <key=a,b,c>',
      'values or a range such as 1-4; repeatable, and every mix is run',
      varyFlag,
    )
    .option(
      '--scenario <file>',
      'interventions; repeat it to compare several, or one with "none"',
      repeatedFlag,
    )
    .addOption(
      new Option('--seeds <list>', 'seeds and ranges, such as 1-10,oak; repeatable (default: 1)')
        .argParser(seedsFlag)
        .conflicts('seed'),
    )
    .option(
      '--ticks <n>',
      'the tick to stop each run at; required unless the config has it',
      ticksFlag,
    )
    .option('--workers <n>', 'runs at once; 0 uses no threads (default: one a core)', workersFlag)
    .option('--shard <k/n>', 'do only runs k, k+n, k+2n and so on', parseShard)
    .option('--summary', 'print the mean and spread for each setting, in place of the rows')
    .option(
      '--series [names]',
      'keep and plot every tick of these, such as wolf,herb (default: all)',
      namesFlag,
    )
    .option('--output <file>', 'write the rows to a file, each as it is finished', fileName)
    .addOption(new Option('--force', 'let --output replace a file').conflicts('resume'))
    .addOption(
      new Option('--resume <file>', 'skip the runs that this file has, and add the others to it')
        .argParser(fileName)
        .conflicts('output'),
    )
    .addOption(
      new Option('--format <format>', 'the output (default: csv, or table for --summary)').choices([
        'csv',
        'ndjson',
        'table',
      ]),
    )
    .addOption(new Option('--json', 'print all rows as one JSON list').conflicts('format'))
    .addHelpText('after', EXAMPLES)
    .action(runSweep);
}
