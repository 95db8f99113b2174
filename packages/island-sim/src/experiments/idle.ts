// Finds the settings that a sweep varies in vain.
import type { IslandConfig } from '../config/config.js';
import { idleWarning, type IslandWarning } from '../config/warnings.js';
import { messageOf } from '../format-message.js';
import { scenarioWarnings } from '../scenario/warnings.js';
import type { Mix } from './plan.js';
import type { SweepRow } from './unit.js';

function idleInSweep(path: string, config: IslandConfig): IslandWarning | undefined {
  if (path !== 'tickMs') return idleWarning(path, config);
  return { code: 'no-effect', path, ...messageOf('unpaced-sweep', { path }) };
}

/** Watches the mixes before a sweep, and its rows as they come. */
export class IdleSettings {
  /** For each setting that is varied or set by a scenario, why it is idle; null if any mix uses it. */
  private readonly reasons = new Map<string, IslandWarning | null>();
  /** For each varied setting and value, the sum of the digests of its runs. */
  private readonly sums = new Map<string, Map<unknown, bigint>>();

  seeMix({ settings, scenario }: Mix, config: IslandConfig): void {
    const varied = Object.keys(settings);
    const idle = [
      ...varied.map((path) => idleInSweep(path, config)),
      ...scenarioWarnings(scenario, config),
    ];
    for (const path of [...varied, ...scenario.flatMap(({ set = {} }) => Object.keys(set))]) {
      if (this.reasons.get(path) === null) continue;
      this.reasons.set(path, idle.find((warning) => warning?.path === path) ?? null);
    }
  }

  seeRow({ settings, digest }: SweepRow): void {
    for (const [path, value] of Object.entries(settings)) {
      const sums = this.sums.get(path) ?? new Map<unknown, bigint>();
      this.sums.set(path, sums.set(value, (sums.get(value) ?? 0n) + BigInt(`0x${digest}`)));
    }
  }

  /** The settings that another one switches off in every mix. */
  beforeRuns(): IslandWarning[] {
    return [...this.reasons.values()].filter((warning) => warning !== null);
  }

  /** Any others whose values all gave the same islands. Only for a sweep whose every row was seen. */
  afterRuns(): IslandWarning[] {
    return [...this.sums].flatMap(([path, sums]) => {
      if (this.reasons.get(path) || sums.size < 2 || new Set(sums.values()).size > 1) return [];
      return { code: 'no-effect', path, ...messageOf('no-difference', { path }) };
    });
  }
}
