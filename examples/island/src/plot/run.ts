// A run as a panel for each species and kind of plant, with a numbered line at each intervention.
import type { Island, RunHistory, ScenarioEntry } from '@kit/island-sim';
import { printable } from '@kit/terminal';
import {
  AMOUNT_AXIS,
  ANIMAL_COLOR,
  MARK_COLOR,
  panelGrid,
  PANELS,
  PLANT_COLOR,
  renderSvg,
} from './svg.js';

/** About one for each pixel of the widest panel. */
const POINTS = 1000;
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

/** The names that `plotRun` can draw: the species, then the kinds of plant. */
export function plottable({ stats }: Island): string[] {
  return [...Object.keys(stats.population), ...Object.keys(stats.plantsKgByKind)];
}

/** Draws the named lines, or else all that were ever above zero. */
export function plotRun(
  island: Island,
  history: RunHistory,
  only?: readonly string[],
): Promise<string> {
  const names = [...new Set(only ?? plottable(island))];
  const [ticks, ...amounts] = history.lines(names, { points: POINTS });
  const [first, last] = [ticks[0], history.lastTick];
  const { marks, key } = marksOf(
    island.scenario.filter(({ tick }) => tick >= first && tick <= last),
  );
  const lines = names.map((name, i) => {
    const isPlant = Object.hasOwn(island.stats.plantsKgByKind, name);
    const color = isPlant ? PLANT_COLOR : ANIMAL_COLOR;
    return { panel: isPlant ? `${name}, kg` : name, color, values: amounts[i] };
  });
  const present = lines.filter(({ values }) => values.some((amount) => amount > 0));
  const panels = only || present.length === 0 ? lines : present;
  const data = panels.flatMap(({ panel, color, values }, order) => [
    ...values.map((amount, i) => ({ panel, order, color, tick: ticks[i], amount })),
    ...marks.map((mark) => ({ panel, order, ...mark })),
  ]);

  const { columns, width, height } = panelGrid(panels.length);
  const isMark = [{ filter: 'isValid(datum.mark)' }];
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
      encoding: {
        x: {
          field: 'tick',
          type: 'quantitative',
          scale: { domain: [first, Math.max(last, first + 1)], nice: false },
          axis: {
            grid: false,
            tickMinStep: 1,
            tickCount: width / 70,
            title: 'tick',
            titlePadding: 0,
          },
        },
      },
      layer: [
        {
          transform: [{ filter: 'isValid(datum.amount)' }],
          mark: {
            type: 'line',
            strokeWidth: 1.5,
            strokeJoin: 'round',
            point: ticks.length === 1,
            aria: false,
          },
          encoding: {
            y: {
              field: 'amount',
              type: 'quantitative',
              axis: AMOUNT_AXIS,
            },
            color: { field: 'color', type: 'nominal', scale: null },
          },
        },
        {
          transform: isMark,
          mark: { type: 'rule', color: MARK_COLOR, strokeDash: [4, 3], aria: false },
        },
        {
          transform: isMark,
          mark: { type: 'text', color: MARK_COLOR, y: 0, dy: -6, fontSize: 10, aria: false },
          encoding: { text: { field: 'mark' } },
        },
      ],
    },
  });
}
