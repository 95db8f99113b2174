import type { IslandConfig } from '../config/config.js';
import { total, type TickStats } from '../island/stats.js';

/** A whole number with commas, the same in every locale. */
export function grouped(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** One line on a tick: its number, the animals, the plants and the moves. */
export function drawHeadline(stats: TickStats, config: IslandConfig): string {
  const plants = Object.entries(stats.plantsKgByKind).map(
    ([kind, kg]) => `${config.plants[kind].emoji} ${grouped(kg)} kg`,
  );
  const animals = `${grouped(total(stats.population))} animals`;
  return [`Tick ${stats.tick}`, animals, ...plants, `${grouped(stats.moves)} moves`].join('  ');
}

/** A tick as text: a headline, then each species with its births and its deaths by cause. */
export function drawStats(stats: TickStats, config: IslandConfig): string {
  const { population, births, deaths } = stats;
  const names = Object.keys(population);
  const width = Math.max(...names.map((name) => name.length));
  const row = (label: string, cells: readonly string[]): string =>
    label + cells.map((cell) => cell.padStart(10)).join('');
  const columns = [population, births, deaths.eaten, deaths.starved, deaths.aged];
  return [
    drawHeadline(stats, config),
    row(' '.repeat(width + 3), ['alive', 'born', 'eaten', 'starved', 'aged']),
    ...names.map((name) =>
      row(
        `${config.species[name].emoji} ${name.padEnd(width)}`,
        columns.map((counts) => grouped(counts[name])),
      ),
    ),
  ].join('\n');
}
