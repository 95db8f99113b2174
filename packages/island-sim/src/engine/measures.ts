// The figures of a class's `static measures`, over all its animals.
import { quote } from '../error.js';
import type { Cell } from './cell.js';
import { speciesFailed } from './failure.js';
import type { Herds } from './herds.js';
import type { Species } from './world.js';

/** One measure over a species' animals. All three are null while it has none. */
export interface Measure {
  readonly mean: number | null;
  readonly min: number | null;
  readonly max: number | null;
}

/** By species, and then by the measure's name. */
export type Measures = Readonly<Record<string, Readonly<Record<string, Measure>>>>;

/** One measure in one partition. */
export interface Sample {
  readonly species: string;
  readonly name: string;
  /** By cell. Fractions are added up in the order of the cells, however the island is cut. */
  readonly sums: Float64Array;
  count: number;
  min: number;
  max: number;
}

/** Takes every measure of one species. */
export function takeSamples(species: Species, cells: readonly Cell[], herds: Herds): Sample[] {
  return Object.entries(species.type.measures ?? {}).map(([name, measure]) => {
    const sums = new Float64Array(cells.length);
    const sample = { species: species.name, name, sums, count: 0, min: Infinity, max: -Infinity };
    cells.forEach(({ firstHerd, world, index }, i) => {
      const herd = firstHerd + species.index;
      try {
        for (let row = herds.start[herd]; row < herds.start[herd] + herds.size[herd]; row++) {
          herds.row = row;
          const value = measure(herds.animals[row] as never);
          if (!Number.isFinite(value)) {
            throw new TypeError(`the measure "${name}" must return a number, not ${quote(value)}`);
          }
          sums[i] += value;
          sample.count++;
          sample.min = Math.min(sample.min, value);
          sample.max = Math.max(sample.max, value);
        }
      } catch (cause) {
        throw speciesFailed(cause, species, world, index);
      }
    });
    return sample;
  });
}

function join(parts: readonly Sample[]): Measure {
  const count = parts.reduce((all, part) => all + part.count, 0);
  if (count === 0) return { mean: null, min: null, max: null };
  const sum = parts.reduce((all, { sums }) => sums.reduce((a, b) => a + b, all), 0);
  const min = Math.min(...parts.map((part) => part.min));
  const max = Math.max(...parts.map((part) => part.max));
  // Rounding can put the mean of equal values beside them.
  return { mean: Math.min(max, Math.max(min, sum / count)), min, max };
}

/** Joins the samples of all partitions, given in order. */
export function joinSamples(partitions: readonly Sample[][]): Measures {
  const measures: Record<string, Record<string, Measure>> = {};
  partitions[0].forEach(({ species, name }, i) => {
    (measures[species] ??= {})[name] = join(partitions.map((samples) => samples[i]));
  });
  return measures;
}
