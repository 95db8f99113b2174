import {
  createClockScheduler,
  createIsland,
  IslandError,
  mergeSettings,
  restoreIsland,
  type Island,
  type StopReason,
} from '@kit/island-sim';
import { createThreadExecutor } from '@kit/island-sim/node';
import {
  checkOutput,
  fileName,
  isLive,
  isOutputClosed,
  leaveScreen,
  printNote,
  readFile,
  stopSignal,
  UsageError,
  writeFile,
} from '@kit/terminal';
import { Option, type Command } from 'commander';
import { numberFlag, ticksFlag, workersFlag } from './flags.js';
import {
  inputFiles,
  readSettings,
  readSpecies,
  withSettingsFlags,
  type SettingsFlags,
} from './settings.js';
import { createView, FORMATS, type ViewFlags } from './views.js';

interface RunFlags extends SettingsFlags, ViewFlags {
  readonly ticks?: number;
  readonly tickMs?: number;
  readonly workers?: number;
  readonly save?: string;
  readonly resume?: string;
}

/** Slow enough to read. */
const WATCHING_TICK_MS = 200;
const MAX_SNAPSHOT_BYTES = 2 ** 30;

const ENDINGS: Record<StopReason, string> = {
  ticks: 'Finished',
  'all-dead': 'The last animal died',
  'species-gone': 'A species died out',
  aborted: 'Interrupted',
  until: 'Stopped',
  scheduler: 'Stopped',
};

const EXAMPLES = `
Examples:
  island run --preset wild --format map
  island run --seed 1 --ticks 500 --format csv > run.csv
  island run --ticks 100 --save a.island
  island run --resume a.island --ticks 200`;

async function openIsland(flags: RunFlags): Promise<Island> {
  const { workers, tickMs, resume } = flags;
  const species = await readSpecies(flags.species);
  const executor =
    workers === 0 ? undefined : createThreadExecutor({ size: workers, modules: flags.species });
  const options = {
    species,
    executor,
    config: mergeSettings(await readSettings(flags, species), { tickMs }),
  };
  if (resume === undefined) return createIsland(options);
  return readFile(resume, {
    maxBytes: MAX_SNAPSHOT_BYTES,
    parse: (bytes) => restoreIsland(bytes, options),
    error: IslandError,
  });
}

const forPrograms = ({ json, format }: RunFlags): boolean =>
  json === true || format === 'csv' || format === 'ndjson';

/** Output for programs is never paced; output for people is, unless they say otherwise. */
function pace({ config }: Island, flags: RunFlags): number {
  if (forPrograms(flags)) return 0;
  return flags.tickMs ?? (config.tickMs === 0 && isLive() ? WATCHING_TICK_MS : config.tickMs);
}

async function run(flags: RunFlags): Promise<void> {
  if (flags.kills && !forPrograms(flags)) {
    throw new UsageError('--kills needs --format csv, --format ndjson or --json.');
  }
  if (flags.save !== undefined) checkOutput(flags.save, inputFiles(flags));
  const island = await openIsland(flags);
  const { tick } = island.stats;
  if (tick > 0 && tick >= (flags.ticks ?? island.config.stop.ticks ?? Infinity)) {
    printNote(
      `The snapshot is already at tick ${tick}. To go on, give --ticks a later tick to stop at.`,
    );
  }
  const signal = stopSignal();
  const view = createView(island, flags);
  try {
    await view.show();
    const { reason, stats } = await island.run({
      ticks: flags.ticks,
      scheduler: createClockScheduler({ tickMs: pace(island, flags) }),
      signal,
      onProgress: () => view.show(),
    });
    await view.end?.(reason);
    if (flags.save !== undefined) writeFile(flags.save, await island.snapshot());
    const saved = flags.save === undefined ? '' : ` Saved to ${flags.save}.`;
    if (isOutputClosed()) {
      // The snapshot may be of an earlier tick than the user asked for.
      if (saved)
        printNote(`The output was closed, so the run ended at tick ${stats.tick}.${saved}`);
    } else if (!flags.json && flags.format !== 'ndjson') {
      printNote(`${ENDINGS[reason]} at tick ${stats.tick}. The seed was ${island.seed}.${saved}`);
    }
  } finally {
    leaveScreen();
    await island.close();
  }
}

/** Adds `island run`. */
export function addRunCommand(program: Command): void {
  withSettingsFlags(program.command('run'))
    .description('run an island and print statistics on every tick')
    .option('--ticks <n>', 'the tick to stop at, also after --resume', ticksFlag)
    .option(
      '--tick-ms <ms>',
      `the length of a tick (default: ${WATCHING_TICK_MS} on a terminal)`,
      numberFlag,
    )
    .option('--workers <n>', 'threads; 0 uses none (default: one a core, up to 8)', workersFlag)
    .addOption(new Option('--format <format>', 'the output').choices(FORMATS).default('table'))
    .addOption(
      new Option('--json', 'print only the last tick, as one JSON value').conflicts('format'),
    )
    .option('--digest', 'add a hash of the whole state to every tick')
    .option('--kills', 'add who ate whom to CSV and JSON output')
    .option('--save <file>', 'write a snapshot at the end, also after Ctrl-C', fileName)
    .addOption(
      new Option('--resume <file>', 'go on from a snapshot').conflicts([
        'config',
        'preset',
        'set',
        'map',
        'seed',
        'width',
        'height',
      ]),
    )
    .addHelpText('after', EXAMPLES)
    .action(run);
}
