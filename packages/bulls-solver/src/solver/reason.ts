import type { Node } from '../engine/node.js';
import { splitOf, type Split } from '../position/candidates.js';
import { rankGreedily } from '../strategies/greedy.js';
import { sumOfSquares } from '../engine/measures.js';

/** Why a guess is worth playing. The figures are those of the suggestion that holds it. */
export interface Reason {
  /**
   * - `certain`: it is the only candidate.
   * - `candidate`: it can win.
   * - `probe`: it cannot win, and is played for what the reply tells.
   */
  readonly kind: 'certain' | 'candidate' | 'probe';
  /** For a probe, the candidate that leaves fewest on average, to compare it with. */
  readonly rival: Split | null;
  /** The reason in English. */
  readonly text: string;
}

/** Candidates that are weighed as rivals: all of them in the classic game, once it has begun. */
const MAX_RIVALS = 1500;

export function explain(node: Node, split: Split): Reason {
  const { length } = node.secrets;
  if (split.canWin && length === 1) {
    return { kind: 'certain', rival: null, text: 'It is the only secret that fits.' };
  }
  const effect = `splits the ${length} candidates ${describe(split)}`;
  if (split.canWin) return { kind: 'candidate', rival: null, text: `It can win, and ${effect}.` };
  const [{ guess }] = rankGreedily(node, sumOfSquares, { count: 1, maxWork: 0 }, MAX_RIVALS);
  const rival = splitOf(node, guess);
  const text =
    split.parts.length > 1
      ? `It cannot win, but ${effect}. ${rival.guess}, which can, splits them ${describe(rival)}.`
      : 'It cannot win, and tells nothing.';
  return { kind: 'probe', rival, text };
}

function describe({ parts, expectedRemaining, worstRemaining }: Split): string {
  const mean = Number(expectedRemaining.toFixed(1));
  return `${parts.length} ways, leaving ${mean} on average and ${worstRemaining} at worst`;
}
