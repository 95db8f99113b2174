import { availableParallelism } from 'node:os';
import { formatCsv, mergeSettings, sweep, type SettingValue, type SweepRow } from '@kit/island-sim';
import { parseValue } from '@kit/island-sim/config';
import {
  clearStatus,
  isOutputClosed,
  jsonLine,
  parseShard,
  plural,
  printNote,
  showStatus,
  stopSignal,
  UsageError,
  write,
} from '@kit/terminal';
import { Option, type Command } from 'commander';
import { repeatedFlag, seedsFlag, ticksFlag, workersFlag } from './flags.js';
import { readSettings, readSpecies, withSettingsFlags, type SettingsFlags } from './settings.js';
import { withSweepPool } from './sweep-pool.js';

interface SweepFlags extends SettingsFlags {
  readonly vary?: readonly string[];
  readonly seeds?: readonly string[];
  readonly ticks?: number;
  readonly workers?: number;
  readonly shard?: { readonly index: number; readonly count: number };
  readonly format: 'csv' | 'ndjson';
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  island sweep --preset pocket --ticks 300 --seeds 1-5 --vary "species.wolf.litterSize=1,2,4"
  island sweep --config island.yaml --ticks 2000 --seeds 1-100 --shard 3/20 > part3.csv`;

function readVary(flags: readonly string[] = []): Record<string, SettingValue[]> {
  const vary = new Map<string, SettingValue[]>();
  for (const flag of flags) {
    const [, path, values] = /^\s*([^=\s]+)\s*=(.+)$/.exec(flag) ?? [];
    if (!path) throw new UsageError(`--vary ${flag} must be KEY=A,B,C, as in width=10,20.`);
    if (vary.has(path)) throw new UsageError(`--vary names ${path} twice.`);
    vary.set(path, values.split(',').map(parseValue));
  }
  return Object.fromEntries(vary);
}

async function runSweep(flags: SweepFlags): Promise<void> {
  const { ticks, shard, workers = availableParallelism() } = flags;
  const species = await readSpecies(flags.species);
  const config = mergeSettings(
    await readSettings(flags, species),
    ticks === undefined ? {} : { stop: { ticks } },
  );
  // A drawn seed would differ from shard to shard.
  const seeds = flags.seeds ?? [config.seed ?? 1];
  const vary = readVary(flags.vary);
  if (typeof config.stop?.ticks !== 'number' && !('stop.ticks' in vary)) {
    throw new UsageError('A sweep needs --ticks, or a run might never end.');
  }
  const signal = stopSignal();
  const onProgress = ({ done, total }: { done: number; total: number }): void => {
    showStatus(`${done} of ${total} runs`);
  };
  await withSweepPool(workers, flags.species ?? [], async (pool) => {
    const rows = sweep({ config, vary, seeds, species, shard, pool, signal, onProgress });
    const count = await printRows(rows, flags).finally(clearStatus);
    if (signal.aborted && !isOutputClosed())
      printNote(`Interrupted after ${plural(count, 'run')}.`);
  });
}

/** Prints the rows, and counts them. Those that came before a failed run are printed too. */
async function printRows(rows: AsyncIterable<SweepRow>, flags: SweepFlags): Promise<number> {
  const kept: SweepRow[] = [];
  let count = 0;
  try {
    for await (const row of rows) {
      if (flags.json) kept.push(row);
      else if (flags.format === 'ndjson') await write(jsonLine(row));
      else await write(formatCsv([row], { header: count === 0 }));
      count++;
    }
  } finally {
    if (flags.json) await write(jsonLine(kept));
  }
  return count;
}

/** Adds `island sweep`. */
export function addSweepCommand(program: Command): void {
  withSettingsFlags(program.command('sweep'))
    .description('run settings times seeds on all cores, and print a row for each run')
    .option('--vary <key=a,b,c>', 'values to try; repeatable, and every mix is run', repeatedFlag)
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
    .addOption(
      new Option('--format <format>', 'the output').choices(['csv', 'ndjson']).default('csv'),
    )
    .addOption(
      new Option('--json', 'print all rows at the end, as one JSON list').conflicts('format'),
    )
    .addHelpText('after', EXAMPLES)
    .action(runSweep);
}
