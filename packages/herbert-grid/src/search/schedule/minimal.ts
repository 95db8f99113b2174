import { MAX_STEPS, type Problem } from '../job/job.js';
import type { Exhaustion } from '../job/shape.js';

/**
 * Up to this length, whatever any program says is said by a plain program or a loop that is no
 * longer: parameters and second procedures cost more than they save. A test goes through them all.
 */
export const ONLY_LOOPS_UP_TO = 7;

/** Whether the claims of an unsharded search prove that no program is shorter than `bytes`. */
export function provesMinimal(
  { level, rules, maxSteps }: Problem,
  bytes: number,
  claims: readonly Exhaustion[],
): boolean {
  const shorter = bytes - 1;
  // A loop that wins at all does so before it has started twice from each state. On a grid small
  // enough for that to fit the step limit, the calls that `hoj` rules count can make no difference.
  const longestWin = 2 * 4 * level.width * level.height * ONLY_LOOPS_UP_TO;
  const covers = (shape: string): boolean =>
    claims.some((claim) => claim.shape === shape && claim.maxBytes >= shorter);
  if (shorter > ONLY_LOOPS_UP_TO || longestWin > MAX_STEPS) return false;
  if (rules === 'hoj' && longestWin > maxSteps) return false;
  return shorter === 0 || (covers('plain') && covers('loop'));
}
