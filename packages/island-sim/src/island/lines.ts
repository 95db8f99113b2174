import { checkName } from '../arguments.js';
import { flattenSettings } from '../config/merge.js';
import type { TickStats } from './stats.js';

const CHARTED = /^(?:population|plantsKgByKind|measures)\.(.+?)(?:\.mean)?$/;

/** The figures of a tick that can be charted: `wolf`, `herb`, `rabbit.speed`, `rabbit.speed.max`. */
export class Lines {
  readonly names: readonly string[];
  private readonly paths: readonly string[];

  constructor(sample: TickStats) {
    this.paths = flattenSettings(sample).flatMap(([path]) => (CHARTED.test(path) ? path : []));
    this.names = this.paths.map((path) => path.replace(CHARTED, '$1'));
  }

  /** Where a tick's statistics have a line, such as `population.wolf`. */
  pathOf(name: string): string {
    return this.paths[checkName('species, plant or measure', name, this.names)];
  }
}
