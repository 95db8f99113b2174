// The files that the page hands out.
import { formatCsv, LIMITS } from '@kit/island-sim';
import { formatConfig, formatScenario } from '@kit/island-sim/config';
import { download } from '../../shell/files.js';
import { notify } from '../../shell/notices.js';
import { formatNumber } from '../../shell/numbers.js';
import { standInsFor } from '../species/code.js';
import { inTurn } from './session.js';
import type { World } from './state.js';

const ROWS_AT_ONCE = 50;

/** Safe in a file system and on a command line. */
function stem({ name, seed }: World): string {
  const words = `${name} ${seed.slice(0, 40)}`.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? 'island';
}

const settingsFile = (world: World): string => `${stem(world)}.yaml`;
const scenarioFile = (world: World): string => `${stem(world)}-scenario.yaml`;
const moduleFile = (source: string): string =>
  `${/(?<=export class )\w+/.exec(source)?.[0].toLowerCase() ?? 'species'}.mjs`;

export function saveRun(): Promise<void> {
  return inTurn(async (run) => {
    const name = `${stem(run.world)}-tick-${run.island.stats.tick}.island`;
    download(name, await run.checkpoint(), 'application/octet-stream');
  });
}

export function saveSettings(world: World): void {
  const { config, seed, code } = world;
  download(settingsFile(world), formatConfig({ ...config, seed }, standInsFor(code)));
}

export function saveScenario(world: World): void {
  download(scenarioFile(world), formatScenario(world.scenario));
}

export function saveModule(source: string): void {
  download(moduleFile(source), source, 'text/javascript');
}

/** The command that repeats a run from those files, past any stop rule that the user passed. */
export function commandFor(world: World, tick: number): string {
  return [
    `island run --config ${settingsFile(world)} --scenario ${scenarioFile(world)}`,
    ...(world.code ? [`--species ${moduleFile(world.code.source)}`] : []),
    `--ticks ${tick} --stop never --digest --format csv`,
  ].join(' ');
}

export async function saveCsv(world: World): Promise<void> {
  const { lastTick: tick, thinned } = world.history;
  const interventions = world.scenario.length > 0;
  const parts: string[] = [];
  for (const stats of world.history.ticks()) {
    parts.push(formatCsv([stats], { header: parts.length === 0, interventions }));
    // A long history in one go would hold up the page.
    if (parts.length % ROWS_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  download(`${stem(world)}-tick-${tick}.csv`, new Blob(parts), 'text/csv');
  if (!thinned) return;
  notify({
    topic: 'file',
    text: `This run is long, so the CSV has the last ${formatNumber(LIMITS.historyTicks / 2)} ticks and a sample of the earlier ones. The island command writes every tick.`,
  });
}
