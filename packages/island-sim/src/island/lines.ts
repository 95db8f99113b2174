import { flattenSettings } from '../config/merge.js';
import { IslandError } from '../error.js';
import { unknownName } from '../suggest.js';
import type { TickStats } from './stats.js';

const CHARTED = /^(?:population|plantsKgByKind|measures)\.(.+?)(?:\.mean)?$/;

/** The figures of a tick that can be charted: `wolf`, `herb`, `rabbit.speed`, `rabbit.speed.max`. */
export class Lines {
  private readonly paths = new Map<string, string>();

  constructor(sample: TickStats) {
    for (const [path] of flattenSettings(sample)) {
      const name = CHARTED.exec(path)?.[1];
      if (name) this.paths.set(name, path);
    }
  }

  get names(): string[] {
    return [...this.paths.keys()];
  }

  /** Where a tick's statistics have a line, such as `population.wolf`. */
  pathOf(name: string): string {
    const path = this.paths.get(name);
    if (path) return path;
    const message = unknownName('species, plant or measure', name, this.names);
    throw new IslandError('invalid-argument', message);
  }
}
