import type { SettingValue } from '../config/merge.js';

/** A rectangle of cells. */
export interface Region {
  /** Its first column, from 0 in the west. */
  readonly x: number;
  /** Its first row, from 0 in the north. */
  readonly y: number;
  /** Its columns. */
  readonly width: number;
  /** Its rows. */
  readonly height: number;
}

/** A change to a living island. Its parts act in the order `set`, `remove`, `plants`, `add`. */
export interface Intervention {
  /** Where it acts. By default on the whole island. */
  readonly region?: Region;
  /** New values of settings from now on, by path: `{ 'plants.herb.growthPercent': 5 }`. */
  readonly set?: Readonly<Record<string, SettingValue>>;
  /** The percentage to take away, by species. */
  readonly remove?: Readonly<Record<string, number>>;
  /** The percentage of every plant to leave standing. */
  readonly plants?: number;
  /** How many animals to release, by species. */
  readonly add?: Readonly<Record<string, number>>;
  /** A few words for charts. */
  readonly label?: string;
}

/** An intervention that acts at the end of a tick, before that tick is counted. */
export interface ScenarioEntry extends Intervention {
  /** Counted from the island's start, which is 0. */
  readonly tick: number;
}

/** Interventions by tick. Those of one tick act in the order of the list. */
export type Scenario = readonly ScenarioEntry[];

/** The cells of a region, or of the whole island, in reading order. */
export function cellsOf(
  region: Region | undefined,
  island: Pick<Region, 'width' | 'height'>,
): Int32Array {
  const { x, y, width, height } = region ?? { ...island, x: 0, y: 0 };
  return Int32Array.from(
    { length: width * height },
    (_, i) => (y + Math.floor(i / width)) * island.width + x + (i % width),
  );
}
