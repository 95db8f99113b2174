import { createIsland, drawStats, type Island, type TickStats } from '@kit/island-sim';
import { createThreadExecutor } from '@kit/island-sim/node';
import { Option, type Command } from 'commander';
import { numberFlag, workersFlag } from './flags.js';
import { note, Terminal } from './terminal.js';

interface RunFlags {
  readonly seed?: string;
  readonly ticks?: number;
  readonly tickMs?: number;
  readonly stop?: string;
  readonly width?: number;
  readonly height?: number;
  readonly workers?: number;
  readonly format: 'table' | 'ndjson';
  readonly digest?: boolean;
}

/** Slow enough to read. */
const WATCHING_TICK_MS = 250;

async function formatTick(island: Island, stats: TickStats, flags: RunFlags): Promise<string> {
  const digest = flags.digest ? await island.digest() : undefined;
  if (flags.format === 'table') {
    return `${drawStats(stats, island.config)}\n${digest ? `digest ${digest}\n` : ''}\n`;
  }
  const { tick, population, plantsKg, births, deaths, moves } = stats;
  const seed = tick === 0 ? island.seed : undefined;
  return `${JSON.stringify({ tick, population, plantsKg, births, deaths, moves, seed, digest })}\n`;
}

async function run(flags: RunFlags): Promise<void> {
  const { seed, width, height, workers, format } = flags;
  const terminal = new Terminal();
  const pace = flags.tickMs ?? (process.stdout.isTTY ? WATCHING_TICK_MS : 0);
  const stop = { ticks: flags.ticks, when: flags.stop };
  const island = await createIsland({
    config: { width, height, seed, stop, tickMs: format === 'table' ? pace : 0 },
    executor: workers === 0 ? undefined : createThreadExecutor({ size: workers }),
  });
  const show = async (stats: TickStats): Promise<void> =>
    terminal.write(await formatTick(island, stats, flags));
  try {
    await show(island.stats);
    const { reason, stats } = await island.run({ signal: terminal.signal, onProgress: show });
    if (format === 'table' && !terminal.abandoned) {
      note(`Stopped at tick ${stats.tick} (${reason}). Repeat it with --seed ${island.seed}`);
    }
  } finally {
    await island.close();
  }
}

/** Adds `island run`. */
export function addRunCommand(program: Command): void {
  program
    .command('run')
    .description('run an island and print statistics on every tick')
    .option('--seed <seed>', 'repeat a run (default: drawn and reported)')
    .option('--ticks <n>', 'the tick to stop at', numberFlag)
    .option('--tick-ms <ms>', 'the length of a tick (default: 250 on a terminal)', numberFlag)
    .option('--stop <when>', 'all-dead (default), any-gone, the name of a species, or never')
    .option('--width <cells>', 'cells from west to east (default: 100)', numberFlag)
    .option('--height <cells>', 'cells from north to south (default: 20)', numberFlag)
    .option('--workers <n>', 'threads; 0 uses none (default: one a core, up to 8)', workersFlag)
    .addOption(
      new Option('--format <format>', 'the output').choices(['table', 'ndjson']).default('table'),
    )
    .option('--digest', 'add a hash of the whole state to every tick')
    .addHelpText('after', '\nExample:\n  island run --seed 1 --ticks 100 --format ndjson')
    .action(run);
}
