import { availableParallelism } from 'node:os';
import { resolveConfig, summarizeSweep, sweep, type SweepResult } from '@kit/island-sim';
import type { SweepOutput } from '@kit/island-sim/results';
import {
  checkOutput,
  clearStatus,
  fileName,
  isOutputClosed,
  parseShard,
  plural,
  printNote,
  readFileIfExists,
  showStatus,
  stopSignal,
  UsageError,
} from '@kit/terminal';
import { Option, type Command } from 'commander';
import { repeatedFlag, seedsFlag, ticksFlag, workersFlag } from './flags.js';
import { checkPlotFile, checkPlotNames, withPlotFlags } from './plot/flags.js';
import { printRows, ROWS_FILE, saveRows, type RowFormat, type RowWriter } from './rows.js';
import { inputFiles, withSettingsFlags } from './settings.js';
import { printSummary, saveSummaryPlot, type SummaryFlags } from './summary.js';
import { readDesign, type Design, type DesignFlags } from './sweep-design.js';
import { withSweepPool } from './sweep-pool.js';

interface SweepFlags extends DesignFlags, SummaryFlags {
  readonly workers?: number;
  readonly summary?: boolean;
  readonly output?: string;
  readonly resume?: string;
}

const EXAMPLES = `
Examples:
  island sweep --preset pocket --ticks 300 --seeds 1-5 --vary "species.wolf.litterSize=1,2,4"
  island sweep --preset pocket --ticks 300 --seeds 1-5 --vary "scenario=none,drought.yaml" --summary
  island sweep --config island.yaml --ticks 2000 --seeds 1-100 --shard 3/20 > part3.csv
  island sweep --config island.yaml --ticks 2000 --seeds 1-100 --shard 3/20 --resume part3.csv`;

/** Only a summary can be a table, so rows are CSV unless a flag or the file's name says otherwise. */
function rowFormat({ json, format, output, resume }: SweepFlags): RowFormat {
  if (json) return 'json';
  if (format === 'csv' || format === 'ndjson') return format;
  const file = output ?? resume ?? '';
  if (/\.json$/i.test(file)) return 'json';
  return /\.(ndjson|jsonl)$/i.test(file) ? 'ndjson' : 'csv';
}

function checkOutputs(flags: SweepFlags, { options, firstMix, scenarioFiles }: Design): void {
  const inputs = [...inputFiles(flags), ...scenarioFiles];
  const file = flags.output ?? flags.resume;
  const { species } = resolveConfig(firstMix, { species: options.species });
  checkPlotNames(flags, Object.keys(species));
  checkPlotFile(flags, inputs, file);
  if (file !== undefined) checkOutput(file, inputs);
}

async function readEarlier(file: string | undefined): Promise<SweepOutput | undefined> {
  if (file === undefined) return undefined;
  const earlier = await readFileIfExists(file, ROWS_FILE);
  const runs = plural(earlier?.rows.length ?? 0, 'finished run');
  printNote(
    earlier ? `${file} has ${runs}.` : `There is no ${file} yet, so the sweep starts anew.`,
  );
  return earlier;
}

function openWriter(flags: SweepFlags, earlier?: SweepOutput): RowWriter | undefined {
  const file = flags.output ?? flags.resume;
  if (file !== undefined) return saveRows(file, earlier?.format ?? rowFormat(flags), earlier);
  return flags.summary ? undefined : printRows(rowFormat(flags));
}

/** Hands on the rows, and then their summary. Those before a failed run count too. */
async function deliver(
  rows: AsyncIterable<SweepResult>,
  flags: SweepFlags,
  earlier?: SweepOutput,
): Promise<number> {
  const writer = openWriter(flags, earlier);
  const wantsSummary = flags.summary === true || flags.plot !== undefined;
  const kept = [...(earlier?.rows ?? [])];
  let count = kept.length;
  try {
    for await (const row of rows) {
      await writer?.add(row);
      if (wantsSummary) kept.push(row);
      count++;
    }
  } finally {
    clearStatus();
    await writer?.end?.();
    const summaries = wantsSummary ? summarizeSweep(kept) : [];
    if (flags.summary) await printSummary(summaries, flags);
    await saveSummaryPlot(summaries, flags);
  }
  return count;
}

async function runSweep(flags: SweepFlags): Promise<void> {
  if (flags.format === 'table' && !flags.summary) {
    throw new UsageError('--format table needs --summary.');
  }
  const design = await readDesign(flags);
  checkOutputs(flags, design);
  const earlier = await readEarlier(flags.resume);
  const signal = stopSignal();
  await withSweepPool(
    flags.workers ?? availableParallelism(),
    flags.species ?? [],
    async (pool) => {
      const rows = sweep({
        ...design.options,
        finished: earlier?.rows,
        pool,
        signal,
        onProgress: ({ done, total }) => showStatus(`${done} of ${total} runs`),
        onWarning({ message }) {
          printNote(`Warning: ${message}`);
        },
      });
      const runs = plural(await deliver(rows, flags, earlier), 'run');
      if (!signal.aborted || isOutputClosed()) return;
      const file = flags.output ?? flags.resume;
      const advice = file === undefined ? '' : ` Go on with --resume ${file}.`;
      printNote(`Interrupted after ${runs}.${advice}`);
    },
  );
}

/** Adds `island sweep`. */
export function addSweepCommand(program: Command): void {
  withPlotFlags(withSettingsFlags(program.command('sweep')), "each setting's mean and spread")
    .description('run settings times seeds on all cores, and print a row for each run')
    .option('--vary <key=a,b,c>', 'values to try; repeatable, and every mix is run', repeatedFlag)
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
    .option('--output <file>', 'write the rows to a file, each as it is finished', fileName)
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
    .addOption(
      new Option('--json', 'print all rows at the end, as one JSON list').conflicts('format'),
    )
    .addHelpText('after', EXAMPLES)
    .action(runSweep);
}
