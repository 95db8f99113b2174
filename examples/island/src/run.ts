import {
  createClockScheduler,
  createIsland,
  IslandError,
  mergeSettings,
  restoreIsland,
  RunHistory,
  scenarioWarnings,
  settingWarnings,
  type Island,
  type StopReason,
} from '@kit/island-sim';
import { createThreadExecutor } from '@kit/island-sim/node';
import {
  checkOutput,
  fileName,
  flag,
  isLive,
  isOutputClosed,
  leaveScreen,
  printNote,
  readFile,
  stopSignal,
  UsageError,
  writeFile,
  type FlagsOf,
} from '@kit/terminal';
import { numberFlag, ticksFlag, workersFlag } from './flags.js';
import { checkNames, checkPlotFile, PLOT_FLAGS } from './plot/flags.js';
import { plotRun, plottable } from './plot/run.js';
import { noteLateEntries, noteUnplaced, readScenario } from './scenario.js';
import {
  inputFiles,
  PRESETS_HELP,
  readSettings,
  readSpecies,
  SETTINGS_FLAGS,
  warn,
} from './settings.js';
import { createView, VIEW_FLAGS } from './views.js';
import { untilExplained } from './why.js';

/** Slow enough to read. */
const WATCHING_TICK_MS = 200;

export const DESCRIPTION = 'run an island and print statistics on every tick';
export const FLAGS = [
  ...SETTINGS_FLAGS,
  ...PLOT_FLAGS,
  flag('--scenario <file>', 'interventions by tick, in YAML or JSON'),
  flag('--ticks <n>', 'the tick to stop at, also after --resume', ticksFlag),
  flag(
    '--tick-ms <ms>',
    `the length of a tick (default: ${WATCHING_TICK_MS} on a terminal)`,
    numberFlag,
  ),
  flag('--workers <n>', 'threads; 0 uses none (default: one a core, up to 8)', workersFlag),
  ...VIEW_FLAGS,
  flag('--save <file>', 'write a snapshot at the end, also after Ctrl-C', fileName),
  flag('--resume <file>', 'go on from a snapshot').conflicts([
    'config',
    'preset',
    'set',
    'map',
    'seed',
    'width',
    'height',
  ]),
];
export const HELP = `${PRESETS_HELP}
Examples:
  island run --preset wild --format map
  island run --seed 1 --ticks 500 --format csv > run.csv
  island run --preset pocket --ticks 300 --scenario drought.yaml --plot drought.svg
  island run --preset pocket --species panda.js --why panda
  island run --ticks 100 --save a.island
  island run --resume a.island --ticks 200`;

type Flags = FlagsOf<typeof FLAGS>;

const MAX_SNAPSHOT_BYTES = 2 ** 30;

const ENDINGS: Record<StopReason, string> = {
  ticks: 'Finished',
  'all-dead': 'The last animal died',
  'species-gone': 'A species died out',
  aborted: 'Interrupted',
  until: 'Stopped',
  scheduler: 'Stopped',
};

async function openIsland(flags: Flags): Promise<Island> {
  const { workers, tickMs, resume } = flags;
  const species = await readSpecies(flags.species);
  const executor =
    workers === 0 ? undefined : createThreadExecutor({ size: workers, modules: flags.species });
  const options = {
    species,
    executor,
    config: mergeSettings(await readSettings(flags, species), { tickMs }),
  };
  const { scenario: path } = flags;
  if (resume === undefined) {
    const { config } = options;
    settingWarnings(config, { species }).forEach(warn);
    const scenario = path === undefined ? undefined : await readScenario(path, { config, species });
    return createIsland({ ...options, scenario });
  }
  const island = await readFile(resume, {
    maxBytes: MAX_SNAPSHOT_BYTES,
    parse: (bytes) => restoreIsland(bytes, options),
    error: IslandError,
  });
  if (path !== undefined) await island.setScenario(await readScenario(path, { island, species }));
  return island;
}

/** A snapshot may replace the one that was resumed. No other output may replace an input. */
function checkOutputs(flags: Flags): void {
  const { save } = flags;
  const inputs = [...inputFiles(flags), flags.scenario];
  if (save !== undefined) checkOutput(save, inputs);
  checkPlotFile(flags, [...inputs, flags.resume], save);
}

function noteLastTick(island: Island, flags: Flags): void {
  const { tick } = island.stats;
  const lastTick = flags.ticks ?? island.config.stop.ticks ?? Infinity;
  if (tick > 0 && tick >= lastTick) {
    printNote(
      `The snapshot is already at tick ${tick}. To go on, give --ticks a later tick to stop at.`,
    );
  }
  // A snapshot keeps the rest of the scenario for the run that resumes it.
  if (flags.scenario !== undefined && flags.save === undefined) {
    noteLateEntries(flags.scenario, island.scenario, lastTick);
  }
}

const forPrograms = ({ json, format }: Flags): boolean =>
  json === true || format === 'csv' || format === 'ndjson';

/** Output for programs is never paced; output for people is, unless they say otherwise. */
function pace({ config }: Island, flags: Flags): number {
  if (forPrograms(flags) || (flags.why !== undefined && !flags.format)) return 0;
  return flags.tickMs ?? (config.tickMs === 0 && isLive() ? WATCHING_TICK_MS : config.tickMs);
}

export async function run(flags: Flags): Promise<void> {
  if (flags.kills && !forPrograms(flags)) {
    throw new UsageError('--kills needs --format csv, --format ndjson or --json.');
  }
  checkOutputs(flags);
  const island = await openIsland(flags);
  try {
    const history = new RunHistory(island.stats);
    checkNames('--plot-only', flags.plotOnly, plottable(history));
    if (flags.scenario !== undefined)
      scenarioWarnings(island.scenario, island.config).forEach(warn);
    noteLastTick(island, flags);
    const { why } = flags;
    if (why !== undefined) await island.keepAccounts([why]);
    const isEndless = (flags.ticks ?? island.config.stop.ticks) === null;
    const signal = stopSignal();
    const keepsHistory = flags.plot !== undefined || flags.format === 'map';
    const view = createView(island, history, flags);
    const show = (): Promise<void> => {
      if (keepsHistory) history.add(island.stats);
      noteUnplaced(island.stats);
      return view.show();
    };
    await show();
    const { reason, stats } = await island.run({
      ticks: flags.ticks,
      until: why !== undefined && isEndless ? untilExplained(island, why) : undefined,
      scheduler: createClockScheduler({ tickMs: pace(island, flags) }),
      signal,
      onProgress: show,
    });
    await view.end?.(reason);
    if (flags.save !== undefined) writeFile(flags.save, await island.snapshot());
    if (flags.plot !== undefined)
      writeFile(flags.plot, await plotRun(island, history, flags.plotOnly));
    const saved = flags.save === undefined ? '' : ` Saved to ${flags.save}.`;
    if (isOutputClosed()) {
      // The snapshot may be of an earlier tick than the user asked for.
      if (saved || flags.plot !== undefined)
        printNote(`The output was closed, so the run ended at tick ${stats.tick}.${saved}`);
    } else if (!flags.json && flags.format !== 'ndjson') {
      printNote(`${ENDINGS[reason]} at tick ${stats.tick}. The seed was ${island.seed}.${saved}`);
    }
  } finally {
    leaveScreen();
    await island.close();
  }
}
