// A run as a panel for each species, plant and measure, with a numbered line at each intervention.
import type { Island, RunHistory, ScenarioEntry } from '@kit/island-sim';
import { printable } from '@kit/terminal';
import {
  AMOUNT,
  floorLayer,
  floorOf,
  POINTS,
  ANIMAL_COLOR,
  MARK_COLOR,
  panelGrid,
  PANELS,
  PLANT_COLOR,
  renderSvg,
} from './svg.js';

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
function marksOf(entries: readonly ScenarioEntry[]): { marks: object[]; key: string[] } {
  const ticks = [...new Set(entries.map(({ tick }) => tick))];
  const key = ticks.slice(0, MAX_LISTED).map((tick, i) => {
    const done = entries.filter((entry) => entry.tick === tick).map(describe);
    const line = `(${i + 1}) Tick ${tick}: ${done.join('; ')}`;
    return printable(line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line);
  });
  if (ticks.length > MAX_LISTED) key.push(`and ${ticks.length - MAX_LISTED} more, also dashed`);
  return { marks: ticks.map((tick, i) => ({ tick, mark: i < MAX_LISTED ? `${i + 1}` : '' })), key };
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
  const names = [...new Set(only ?? plottable(history))];
  const [[first]] = history.lines([]);
  const last = history.lastTick;
  const { marks, key } = marksOf(
    island.scenario.filter(({ tick }) => tick >= first && tick <= last),
  );
  const lines = names.map((name) => {
    const isPlant = Object.hasOwn(island.stats.plantsKgByKind, name);
    const floor = floorOf(name);
    const band = floor === null ? [`${name}.min`, `${name}.max`] : [];
    const [ticks, amounts, ...ends] = history.lines([name, ...band], { points: POINTS });
    const points = ticks.map((tick, i) => ({
      tick,
      amount: amounts[i],
      low: ends.at(0)?.[i],
      high: ends.at(1)?.[i],
    }));
    const color = isPlant ? PLANT_COLOR : ANIMAL_COLOR;
    return { panel: isPlant ? `${name}, kg` : name, color, floor, points };
  });
  const present = lines.filter(({ points }) => points.some(({ amount }) => amount));
  const panels = only || present.length === 0 ? lines : present;
  const data = panels.flatMap(({ points, ...line }, order) =>
    [...points, ...marks].map((point) => ({ ...line, order, ...point })),
  );

  const { columns, width, height } = panelGrid(panels.length);
  const isMark = [{ filter: 'isValid(datum.mark)' }];
  const domain = [first, Math.max(last, first + 1)];
  const x = {
    field: 'tick',
    type: 'quantitative',
    scale: { domain, nice: false },
    axis: { grid: false, tickMinStep: 1, tickCount: width / 70, title: 'tick', titlePadding: 0 },
  } as const;
  const color = { field: 'color', type: 'nominal', scale: null } as const;
  const isPoint = [{ filter: '!isValid(datum.mark)' }];
  const { config, seed } = island;
  return renderSvg({
    title: {
      text: printable(`Populations on a ${config.width}x${config.height} island, seed ${seed}`),
      subtitle: key,
      subtitleColor: MARK_COLOR,
      limit: 800,
    },
    data: { values: data },
    facet: PANELS,
    columns,
    resolve: { scale: { y: 'independent' }, axis: { x: 'independent' } },
    spec: {
      width,
      height,
      layer: [
        {
          transform: isPoint,
          mark: { type: 'area', opacity: 0.2, aria: false },
          encoding: { x, y: { field: 'low', ...AMOUNT }, y2: { field: 'high' }, color },
        },
        {
          transform: isPoint,
          mark: {
            type: 'line',
            strokeWidth: 1.5,
            strokeJoin: 'round',
            point: first === last,
            aria: false,
          },
          encoding: { x, y: { field: 'amount', ...AMOUNT }, color },
        },
        floorLayer('y'),
        {
          transform: isMark,
          mark: { type: 'rule', color: MARK_COLOR, strokeDash: [4, 3], aria: false },
          encoding: { x },
        },
        {
          transform: isMark,
          mark: { type: 'text', color: MARK_COLOR, y: 0, dy: -6, fontSize: 10, aria: false },
          encoding: { x, text: { field: 'mark' } },
        },
      ],
    },
  });
}
