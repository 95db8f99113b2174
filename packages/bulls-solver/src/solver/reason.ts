import { missingBits, sumOfSquares } from '../engine/measures.js';
import type { Node } from '../engine/node.js';
import { splitOf, type Split } from '../position/candidates.js';
import { playsOptimally } from '../strategies/built-in.js';
import { rankGreedily } from '../strategies/greedy.js';
import type { Strategy } from '../strategies/strategy.js';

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

/** What is known of the guess to explain. */
interface Figures extends Split {
  readonly exact: boolean;
  readonly expectedGuesses: number | null;
  readonly winChance?: number;
}

/** Candidates that are weighed as rivals: all of them in the classic game, once it has begun. */
const MAX_RIVALS = 1500;

/** `isFirstChoice` is false for the later guesses of a ranking, which cannot claim to be the best. */
export function explain(
  node: Node,
  move: Figures,
  strategy: Strategy,
  isFirstChoice: boolean,
): Reason {
  const { length } = node.secrets;
  if (move.canWin && length === 1) {
    return { kind: 'certain', rival: null, text: 'It is the only secret that fits.' };
  }
  const effect = `splits the ${length} candidates ${describe(move)}`;
  if (move.canWin) return { kind: 'candidate', rival: null, text: `It can win, and ${effect}.` };
  const [{ guess }] = rankGreedily(node, sumOfSquares, { count: 1, maxWork: 0 }, MAX_RIVALS);
  const rival = splitOf(node, guess);
  const probe = (text: string): Reason => ({ kind: 'probe', rival, text });
  if (move.parts.length === 1) return probe('It cannot win, and tells nothing.');

  const { exact, expectedGuesses, winChance = 1 } = move;
  if (isFirstChoice && exact && expectedGuesses !== null && playsOptimally(strategy)) {
    return probe(
      winChance > 0 && winChance < 1
        ? `It cannot win, but gives the best chance to finish in time: ${Math.round(winChance * length)} of the ${length} candidates.`
        : `It cannot win, but leads to the fewest guesses in all: ${expectedGuesses.toFixed(2)} on average.`,
    );
  }
  if (splitsBetter(move, rival)) {
    return probe(
      `It cannot win, but ${effect}. ${rival.guess}, which can, splits them ${describe(rival)}.`,
    );
  }
  return probe(
    bitsLeft(move) < bitsLeft(rival)
      ? `It cannot win, but its reply tells more than that to ${rival.guess}, which can.`
      : `It cannot win, and ${effect}.`,
  );
}

/** Whether any of the figures that a reason quotes is in favour of the move. */
function splitsBetter(move: Split, rival: Split): boolean {
  return (
    move.parts.length > rival.parts.length ||
    move.expectedRemaining < rival.expectedRemaining ||
    move.worstRemaining < rival.worstRemaining
  );
}

function bitsLeft({ parts }: Split): number {
  return missingBits(Int32Array.from(parts, ({ count }) => count));
}

function describe({ parts, expectedRemaining, worstRemaining }: Split): string {
  const mean = Number(expectedRemaining.toFixed(1));
  return `${parts.length} ways, leaving ${mean} on average and ${worstRemaining} at worst`;
}
