import type { TickStats } from './stats.js';

/** Why a run ended: a stop rule, the `until` test, the signal, or the scheduler returned. */
export type StopReason = 'ticks' | 'all-dead' | 'species-gone' | 'until' | 'aborted' | 'scheduler';

/** The end of a run. */
export interface RunResult {
  /** Why it ended. */
  readonly reason: StopReason;
  /** Its last tick. */
  readonly stats: TickStats;
}
