import { availableParallelism } from 'node:os';
import {
  createIsland,
  IslandError,
  RunHistory,
  summarizeSweep,
  sweep,
  type SweepPool,
  type SweepResult,
} from '@kit/island-sim';
import {
  checkOutput,
  clearStatus,
  flag,
  isOutputClosed,
  plural,
  printNote,
  showStatus,
  stopSignal,
  UsageError,
  withPool,
  type FlagsOf,
  type Pool,
} from '@kit/terminal';
import { namesFlag, workersFlag } from './flags.js';
import { checkNames, checkPlotFile, PLOT_FLAGS } from './plot/flags.js';
import { plottable } from './plot/run.js';
import { ROW_FLAGS, withRowWriter, type RowWriter } from './rows.js';
import { inputFiles, PRESETS_HELP, warn } from './settings.js';
import { printSummary, saveSummaryPlot } from './summary.js';
import { DESIGN_FLAGS, readDesign, type Design } from './sweep-design.js';
import type { SweepAnswer, SweepJob } from './sweep-worker.js';

export const DESCRIPTION = 'run settings times seeds on all cores, and print a row for each run';
export const FLAGS = [
  ...DESIGN_FLAGS,
  ...PLOT_FLAGS,
  flag('--workers <n>', 'runs at once; 0 uses no threads (default: one a core)', workersFlag),
  flag(
    '--series [names]',
    'keep and plot every tick of these, such as wolf,herb (default: all)',
    (text): string[] | true => namesFlag(text),
  ),
  ...ROW_FLAGS,
];
export const HELP = `${PRESETS_HELP}
Examples:
  island sweep --preset pocket --ticks 300 --seeds 1-5 --vary "species.wolf.litterSize=1-4"
  island sweep --preset pocket --ticks 300 --seeds 1-5 --vary "scenario=none,drought.yaml" --summary
  island sweep --preset pocket --ticks 300 --seeds 1-5 --series wolf,sheep --summary --plot a.svg
  island sweep --config island.yaml --ticks 2000 --seeds 1-100 --shard 3/20 --output part3.csv
  island sweep --config island.yaml --ticks 2000 --seeds 1-100 --shard 3/20 --resume part3.csv`;

type Flags = FlagsOf<typeof FLAGS>;

const WORKER = new URL('./sweep-worker.js', import.meta.url);

/** Threads that each do whole runs, with the species of `modules`. */
function poolOf(threads: Pool<SweepJob, SweepAnswer>, modules: readonly string[] = []): SweepPool {
  return {
    size: threads.size,
    async run(unit) {
      const answer = await threads.run({ unit, modules });
      if ('code' in answer) throw new IslandError(answer.code, answer, answer.place);
      return answer;
    },
  };
}

function checkOutputs(flags: Flags, { scenarioFiles }: Design): void {
  const inputs = [...inputFiles(flags), ...scenarioFiles];
  const file = flags.output ?? flags.resume;
  checkPlotFile(flags, inputs, file);
  if (file !== undefined) checkOutput(file, inputs);
}

/** The names whose series are kept. It checks them, and those to plot, on the first mix's island. */
async function seriesOf(
  { series, plotOnly }: Flags,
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
  flags: Flags,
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

export async function run(flags: Flags): Promise<void> {
  if (flags.format === 'table' && !flags.summary) {
    throw new UsageError('--format table needs --summary.');
  }
  const design = await readDesign(flags);
  checkOutputs(flags, design);
  const series = await seriesOf(flags, design);
  const workers = flags.workers ?? availableParallelism();
  await withRowWriter(flags, (writer) =>
    withPool(WORKER, workers, async (threads?: Pool<SweepJob, SweepAnswer>) => {
      const signal = stopSignal();
      const rows = sweep({
        ...design.options,
        series,
        finished: writer.earlier,
        pool: threads && poolOf(threads, flags.species),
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
