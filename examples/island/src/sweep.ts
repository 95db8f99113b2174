import { availableParallelism } from 'node:os';
import { formatCsv, mergeSettings, sweep, type SettingValue, type SweepRow } from '@kit/island-sim';
import { parseValue } from '@kit/island-sim/config';
import { Option, type Command } from 'commander';
import { UsageError } from './files.js';
import { repeatedFlag, seedsFlag, shardFlag, ticksFlag, workersFlag } from './flags.js';
import { readSettings, readSpecies, withSettingsFlags, type SettingsFlags } from './settings.js';
import { openPool } from './sweep-pool.js';
import { note, Terminal } from './terminal.js';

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
  island sweep --preset pocket --ticks 300 --seeds 1-5 --vary species.wolf.litterSize=1,2,4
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
  const terminal = new Terminal();
  const pool = workers === 0 ? undefined : openPool(workers, flags.species ?? []);
  const onProgress = ({ done, total }: { done: number; total: number }): void => {
    if (process.stderr.isTTY && (flags.json || !terminal.live)) {
      process.stderr.write(`\r${done} of ${total} runs${done === total ? '\n' : ''}`);
    }
  };
  const kept: SweepRow[] = [];
  let written = 0;
  try {
    const { signal } = terminal;
    for await (const row of sweep({
      config,
      vary,
      seeds,
      species,
      shard,
      pool,
      signal,
      onProgress,
    })) {
      if (flags.json) kept.push(row);
      else if (flags.format === 'ndjson') await terminal.write(`${JSON.stringify(row)}\n`);
      else await terminal.write(formatCsv([row], { header: written === 0 }));
      written++;
    }
    if (flags.json) await terminal.write(`${JSON.stringify(kept)}\n`);
    if (signal.aborted && !terminal.abandoned) note(`Interrupted after ${written} runs.`);
  } finally {
    await pool?.close();
  }
}

/** Adds `island sweep`. */
export function addSweepCommand(program: Command): void {
  withSettingsFlags(program.command('sweep'))
    .description('run settings times seeds on all cores, and print a row for each run')
    .option('--vary <key=a,b,c>', 'values to try; repeatable, and every mix is run', repeatedFlag)
    .addOption(
      new Option('--seeds <list>', 'seeds and ranges, such as 1-10,oak (default: 1)')
        .argParser(seedsFlag)
        .conflicts('seed'),
    )
    .option(
      '--ticks <n>',
      'the tick to stop each run at; required unless the config has it',
      ticksFlag,
    )
    .option('--workers <n>', 'runs at once; 0 uses no threads (default: one a core)', workersFlag)
    .option('--shard <k/n>', 'do only runs k, k+n, k+2n and so on', shardFlag)
    .addOption(
      new Option('--format <format>', 'the output').choices(['csv', 'ndjson']).default('csv'),
    )
    .addOption(
      new Option('--json', 'print all rows at the end, as one JSON list').conflicts('format'),
    )
    .addHelpText('after', EXAMPLES)
    .action(runSweep);
}
