import type { Node } from '../engine/node.js';
import { Splitter } from '../engine/splitter.js';
import { spread } from '../engine/spread.js';
import { splitOf, type Split } from '../position/candidates.js';
import { sumOfSquares } from '../strategies/measures.js';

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
  const rival = splitOf(node, findRival(node));
  const text = `It cannot win, but ${effect}. ${rival.guess}, the most even guess that can win, splits them ${describe(rival)}.`;
  return { kind: 'probe', rival, text };
}

function describe({ parts, expectedRemaining, worstRemaining }: Split): string {
  return `${parts.length} ways, leaving ${Number(expectedRemaining.toFixed(1))} on average and ${worstRemaining} at worst`;
}

function findRival({ space, secrets }: Node): number {
  const sample = Int32Array.from(spread(secrets, MAX_RIVALS));
  const splitter = new Splitter(space);
  splitter.load(sample);
  const costs = Array.from(sample, (secret) => {
    splitter.chooseFamily(secret);
    return sumOfSquares(splitter.split(secret));
  });
  return sample[costs.indexOf(Math.min(...costs))];
}
