import { badArgument, checkOptions, checkWhole } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';
import { checkStats, total, type TickStats } from '../island/stats.js';
import { measured, withCommas } from './numbers.js';
import { pictureOf } from './pictures.js';

/** Options of `drawTrends`. */
export interface TrendOptions {
  /** The width of the picture in terminal columns, 80 by default. */
  readonly columns?: number;
}

const BARS = '▁▂▃▄▅▆▇█';
const USUAL_COLUMNS = 80;
const COUNT_WIDTH = 10;
/** The narrowest that is worth putting beside another: an emoji, a name, a count and a line. */
const TREND_WIDTH = 38;

/** The plants get a line of their own where one would be too long. */
function headline(stats: TickStats, config: IslandConfig, columns: number): string {
  checkStats(stats);
  const plants = Object.entries(stats.plantsKgByKind).map(
    ([kind, kg]) => `${pictureOf(config, 'plants', kind)} ${withCommas(kg)} kg`,
  );
  const animals = `${withCommas(total(stats.population))} animals`;
  const counts = `Tick ${stats.tick}  ${animals}  ${withCommas(stats.moves)} moves`;
  const line = [counts, ...plants].join('  ');
  return line.length <= columns || plants.length === 0 ? line : `${counts}\n${plants.join('  ')}`;
}

function labels(
  { population }: TickStats,
  config: IslandConfig,
): { name: string; label: string; width: number }[] {
  const names = Object.keys(population);
  const width = Math.max(...names.map((name) => name.length));
  return names.map((name) => {
    const label = `${pictureOf(config, 'species', name)} ${name.padEnd(width)}`;
    return { name, label, width: width + 3 };
  });
}

function measureLines({ measures = {} }: TickStats): string[] {
  return Object.entries(measures).flatMap(([species, byName]) =>
    Object.entries(byName).map(([name, { mean, min, max }]) => {
      const [middle, low, high] = [mean, min, max].map((value) => measured(value ?? 0));
      return `${species}.${name}: ${mean === null ? '-' : `${middle} (${low} to ${high})`}`;
    }),
  );
}

/** A tick as text: a headline, then each species with its births, its deaths by cause and any interventions, then the measures. */
export function drawStats(stats: TickStats, config: IslandConfig): string {
  const top = headline(stats, config, USUAL_COLUMNS);
  const { population, births, deaths } = stats;
  const species = labels(stats, config);
  const row = (label: string, cells: readonly string[]): string =>
    label + cells.map((cell) => cell.padStart(COUNT_WIDTH)).join('');
  const { added, removed } = stats;
  const columns = {
    alive: population,
    born: births,
    ...deaths,
    ...(added && removed && { added, removed }),
  };
  return [
    top,
    row(' '.repeat(species[0].width), Object.keys(columns)),
    ...species.map(({ name, label }) =>
      row(
        label,
        Object.values(columns).map((counts) => withCommas(counts[name])),
      ),
    ),
    ...measureLines(stats),
  ].join('\n');
}

/** At most `width` bars. Each shows the value of its ticks that lies farthest from the line's mean. */
function barValues(history: readonly TickStats[], name: string, width: number): number[] {
  const first = history[0].tick;
  const ticksPerBar = Math.max(1, (history[history.length - 1].tick - first + 1) / width);
  const mean = history.reduce((sum, { population }) => sum + population[name], 0) / history.length;
  const bars: number[] = [];
  for (const { tick, population } of history) {
    const value = population[name];
    const bar = Math.floor((tick - first) / ticksPerBar);
    while (bars.length <= bar) bars.push(value);
    if (Math.abs(value - mean) > Math.abs(bars[bar] - mean)) bars[bar] = value;
  }
  return bars;
}

/** Bars from the lowest value to the highest. A blank means none left. */
function sparkline(shown: readonly number[], width: number): string {
  const high = Math.max(...shown);
  // The scale spans at least a fifth of the peak, so that small changes look small.
  const low = Math.min(...shown, high * 0.8);
  const bar = (value: number): string => BARS[Math.round(((value - low) / (high - low)) * 7)];
  return shown
    .map((value) => (value === 0 ? ' ' : bar(value)))
    .join('')
    .padEnd(width);
}

/** The last tick's headline, then each species' number with a sparkline of the whole history. */
export function drawTrends(
  history: readonly TickStats[],
  config: IslandConfig,
  options: TrendOptions = {},
): string {
  checkOptions(options, ['columns']);
  const columns = checkWhole('columns', options.columns ?? USUAL_COLUMNS, 1, 10_000);
  const given: unknown = history;
  const now = Array.isArray(given) ? history.at(-1) : undefined;
  if (!now) throw badArgument('history', 'a list of at least one tick', history);
  const top = headline(now, config, columns);
  const sideBySide = Math.max(1, Math.min(3, Math.floor(columns / TREND_WIDTH)));
  const trends = labels(now, config).map(({ name, label, width }) => {
    const room = Math.max(2, Math.floor(columns / sideBySide) - width - COUNT_WIDTH - 3);
    const line = sparkline(barValues(history, name, room), room);
    return `${label}${withCommas(now.population[name]).padStart(COUNT_WIDTH)} ${line}`;
  });
  const rows = Math.ceil(trends.length / sideBySide);
  const lines = Array.from({ length: rows }, (_, row) =>
    trends
      .filter((_trend, i) => i % rows === row)
      .join('  ')
      .trimEnd(),
  );
  return [top, ...lines, ...measureLines(now)].join('\n');
}
