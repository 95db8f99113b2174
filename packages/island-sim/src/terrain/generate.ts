import { FOREST, GRASS, RIVER, ROCK } from '../model/terrain.js';
import { Random } from '../random.js';
import { readTerrain } from './map.js';

/** The ground. It is all grass unless it is generated or drawn. */
export interface TerrainConfig {
  /** Whether to generate it from the seed. */
  readonly generate: boolean;
  /** The share of generated land that is forest. */
  readonly forestPercent: number;
  /** The share of generated land that is rock. */
  readonly rockPercent: number;
  /** Generated rivers for each 100 cells of the island's longer side, rounded up. */
  readonly rivers: number;
  /** A drawn map, a line a row: `.` grass, `T` forest, `^` rock, `~` river. It sets the size. */
  readonly map: string | null;
}

/** The part of an island's config that shapes its ground. */
interface GroundSettings {
  readonly width: number;
  readonly height: number;
  readonly terrain: TerrainConfig;
}

/** An island shorter than this would be more river than land. */
const SHORTEST_FOR_RIVERS = 8;

/** Adds value noise: random heights on a lattice `spacing` cells wide, smoothly interpolated. */
function addNoise(field: Float64Array, width: number, spacing: number, random: Random): void {
  const columns = Math.ceil(width / spacing) + 1;
  const rows = Math.ceil(field.length / width / spacing) + 1;
  const lattice = Float64Array.from({ length: columns * rows }, () => random.fraction());
  const smoothstep = (a: number, b: number, offset: number): number => {
    const t = (offset % spacing) / spacing;
    return a + (b - a) * t * t * (3 - 2 * t);
  };
  for (let cell = 0; cell < field.length; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const corner = Math.floor(y / spacing) * columns + Math.floor(x / spacing);
    const north = smoothstep(lattice[corner], lattice[corner + 1], x);
    const south = smoothstep(lattice[corner + columns], lattice[corner + columns + 1], x);
    field[cell] += spacing * smoothstep(north, south, y);
  }
}

/** Gives `percent` of the land the terrain `code`: the grass cells where a new noise field is highest. */
function addPatches(
  cells: Uint8Array,
  width: number,
  code: number,
  percent: number,
  random: Random,
): void {
  const field = new Float64Array(cells.length);
  addNoise(field, width, 7, random);
  addNoise(field, width, 3, random);
  const land = [...cells.keys()].filter((cell) => cells[cell] !== RIVER);
  const grass = land.filter((cell) => cells[cell] === GRASS).sort((a, b) => field[b] - field[a]);
  for (const cell of grass.slice(0, Math.round((land.length * percent) / 100))) cells[cell] = code;
}

/** Rivers wind from shore to shore across the shorter side, each within a stretch of its own. */
function addRivers(
  cells: Uint8Array,
  { width, height, terrain }: GroundSettings,
  random: Random,
): void {
  const [long, short] = width >= height ? [width, height] : [height, width];
  if (long < SHORTEST_FOR_RIVERS) return;
  const flood = (along: number, across: number): void => {
    cells[width >= height ? across * width + along : along * width + across] = RIVER;
  };
  const count = Math.ceil((terrain.rivers * long) / 100);
  const stretch = long / (count + 1);
  for (let river = 1; river <= count; river++) {
    const middle = Math.floor(river * stretch);
    let along = middle;
    for (let across = 0; across < short; across++) {
      flood(along, across);
      const bend = along + random.below(3) - 1;
      if (Math.abs(bend - middle) <= stretch / 3) along = bend;
      flood(along, across);
    }
  }
}

function terrainStream(seed: string): Random {
  return new Random(`${seed}/terrain`);
}

/** The cells that are not river. Without a seed, generated rivers are unknown and count as land. */
export function countLand(config: GroundSettings, seed: string | undefined): number {
  const { width, height, terrain } = config;
  const dry = (cells: Uint8Array): number => cells.filter((code) => code !== RIVER).length;
  if (terrain.map !== null) return dry(readTerrain(terrain.map).cells);
  if (!terrain.generate || seed === undefined) return width * height;
  const cells = new Uint8Array(width * height);
  addRivers(cells, config, terrainStream(seed));
  return dry(cells);
}

/** The ground that a config asks for: drawn, generated from the seed, or all grass. */
export function layTerrain(config: GroundSettings, seed: string): Uint8Array {
  const { width, height, terrain } = config;
  if (terrain.map !== null) return readTerrain(terrain.map).cells;
  const cells = new Uint8Array(width * height);
  if (!terrain.generate) return cells;
  const random = terrainStream(seed);
  addRivers(cells, config, random);
  addPatches(cells, width, ROCK, terrain.rockPercent, random);
  addPatches(cells, width, FOREST, terrain.forestPercent, random);
  return cells;
}
