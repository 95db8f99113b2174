import { badArgument, checkOptions, checkWhole, isRecord } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';
import type { Census } from '../island/census.js';
import { RIVER } from '../model/terrain.js';
import { sum } from '../records.js';
import { pictureOf } from './pictures.js';

/** Options of `drawMap`. A larger island is scaled down to fit. */
export interface MapOptions {
  /** The most terminal columns, two to a tile. By default as many as it takes. */
  readonly columns?: number;
  /** The most lines. By default as many as it takes. */
  readonly rows?: number;
}

/** In the order of `TERRAINS`. */
const GROUND = ['🟩', '🌲', '🪨', '🟦'];

/** Cuts `length` cells into at most `most` ranges of even size, each as a list of its indexes. */
function evenRanges(length: number, most: number): number[][] {
  const count = Math.min(length, most);
  return Array.from({ length: count }, (_, i) => {
    const from = Math.floor((i * length) / count);
    return Array.from(
      { length: Math.floor(((i + 1) * length) / count) - from },
      (_cell, j) => from + j,
    );
  });
}

/**
 * The island as emoji. A tile shows a river, or else the species with the largest share of its
 * population there (the most numerous would be mice everywhere), or else the empty ground.
 */
export function drawMap(census: Census, config: IslandConfig, options: MapOptions = {}): string {
  checkOptions(options, ['columns', 'rows']);
  if (!isRecord(census) || !isRecord(census.animals))
    throw badArgument('census', "an island's census", census);
  const { width, height, terrain } = census;
  const columns = checkWhole('columns', options.columns ?? width * 2, 2, Infinity);
  const rows = checkWhole('rows', options.rows ?? height, 1, Infinity);
  const layers = Object.entries(census.animals).map(([name, counts]) => {
    return { counts, population: sum(counts), picture: pictureOf(config, 'species', name) };
  });
  const draw = (cells: readonly number[]): string => {
    if (cells.filter((cell) => terrain[cell] === RIVER).length * 3 >= cells.length)
      return GROUND[RIVER];
    let best = { share: 0, picture: GROUND[terrain[cells[0]]] };
    for (const { counts, population, picture } of layers) {
      const share = sum(cells.map((cell) => counts[cell])) / population;
      if (share > best.share) best = { share, picture };
    }
    return best.picture;
  };
  const across = evenRanges(width, Math.floor(columns / 2));
  return evenRanges(height, rows)
    .map((ys) => across.map((xs) => draw(ys.flatMap((y) => xs.map((x) => y * width + x)))).join(''))
    .join('\n');
}
