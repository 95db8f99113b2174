// A run as a panel for each species, plant and measure, with a numbered line at each intervention.
import type { Island, RunHistory, ScenarioEntry } from '@kit/island-sim';
import { printable } from '@kit/terminal';
import { drawChart } from './chart.js';

/** More interventions than this are marked, but neither numbered nor listed. */
const MAX_LISTED = 12;
const MAX_LINE = 130;

function describe({
  label,
  set = {},
  remove = {},
  plants,
  add = {},
  region,
}: ScenarioEntry): string {
  if (label) return label;
  const parts = [
    ...Object.entries(set).map(([path, value]) => `${path} = ${String(value)}`),
    ...Object.entries(remove).map(([name, percent]) => `${name} −${percent}%`),
    ...(plants === undefined ? [] : [`plants cut to ${plants}%`]),
    ...Object.entries(add).map(([name, count]) => `${name} +${count}`),
  ];
  const where =
    region && ` in ${region.width}x${region.height} cells at (${region.x}, ${region.y})`;
  return parts.join(', ') + (where ?? '');
}

/** One mark for each tick with interventions, and the lines that explain the marks. */
function marksOf(entries: readonly ScenarioEntry[]): {
  marks: { x: number; mark: string }[];
  key: string[];
} {
  const ticks = [...new Set(entries.map(({ tick }) => tick))];
  const key = ticks.slice(0, MAX_LISTED).map((tick, i) => {
    const done = entries.filter((entry) => entry.tick === tick).map(describe);
    const line = `(${i + 1}) Tick ${tick}: ${done.join('; ')}`;
    return printable(line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line);
  });
  if (ticks.length > MAX_LISTED) key.push(`and ${ticks.length - MAX_LISTED} more, also dashed`);
  return { marks: ticks.map((x, i) => ({ x, mark: i < MAX_LISTED ? `${i + 1}` : '' })), key };
}

/** The names that `plotRun` can draw. A measure's least and most are its band. */
export function plottable(history: RunHistory): string[] {
  return history.names.filter((name) => name.split('.').length < 3);
}

/** Draws the named lines, or else all that were ever above zero. */
export function plotRun(
  island: Island,
  history: RunHistory,
  only?: readonly string[],
): Promise<string> {
  const { config, seed, scenario, stats } = island;
  const [ticks] = history.lines([]);
  const panels = plottable(history).map((name) => {
    const band = name.includes('.') ? [`${name}.min`, `${name}.max`] : [];
    const [, means, lows = [], highs = []] = history.lines([name, ...band]);
    const points = ticks.map((x, i) => ({
      x,
      mean: means[i],
      low: lows.at(i) ?? NaN,
      high: highs.at(i) ?? NaN,
    }));
    return { name, isPlant: name in stats.plantsKgByKind, lines: [points] };
  });
  const { marks, key } = marksOf(
    scenario.filter(({ tick }) => tick >= ticks[0] && tick <= stats.tick),
  );
  const title = `Populations on a ${config.width}x${config.height} island, seed ${seed}`;
  // A single tick has no line, so it is drawn as a dot.
  const along = { title: 'tick', values: ticks.length === 1 ? ticks : undefined };
  return drawChart({ title, subtitle: key, along, mixes: [''], marks }, panels, only);
}
