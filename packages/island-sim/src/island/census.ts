import type { SpeciesName } from '../species/built-in.js';
import type { Legend } from './stats.js';

/** The island cell by cell. Every layer has the cell (x, y) at `y * width + x`. */
export interface Census {
  /** The last finished tick. */
  readonly tick: number;
  /** Cells from west to east. */
  readonly width: number;
  /** Cells from north to south. */
  readonly height: number;
  /** The ground, as indexes into `TERRAINS`. */
  readonly terrain: Uint8Array;
  /** A layer of counts for each species. */
  readonly animals: Readonly<Record<string, Uint16Array> & Record<SpeciesName, Uint16Array>>;
  /** A layer of weights for each kind of plant that grows. */
  readonly plantsKg: Readonly<Record<string, Float32Array>>;
}

/** Turns the partitions' rows, which go cell by cell, into layers. */
export function gatherCensus(
  partitions: readonly Float32Array[],
  { species, plants }: Legend,
  cells: number,
): Pick<Census, 'animals' | 'plantsKg'> {
  const animals = species.map((name) => [name, new Uint16Array(cells)] as const);
  const plantsKg = plants.map((name) => [name, new Float32Array(cells)] as const);
  const layers = [...animals, ...plantsKg];
  layers.forEach(([, layer], column) => {
    let cell = 0;
    for (const values of partitions) {
      for (let at = column; at < values.length; at += layers.length) layer[cell++] = values[at];
    }
  });
  return {
    animals: Object.fromEntries(animals) as Census['animals'],
    plantsKg: Object.fromEntries(plantsKg),
  };
}
