import { missingBits, sumOfSquares } from '../engine/measures.js';
import type { Node } from '../engine/node.js';
import { message, type BullsMessage } from '../messages/english.js';
import { splitOf, type Split } from '../position/candidates.js';
import { playsOptimally } from '../strategies/built-in.js';
import { rankGreedily } from '../strategies/greedy.js';
import type { Strategy } from '../strategies/strategy.js';

/** Why a guess is worth playing. The figures are those of the suggestion that holds it. */
export interface Reason extends BullsMessage {
  /**
   * - `certain`: it is the only candidate.
   * - `candidate`: it can win.
   * - `probe`: it cannot win, and is played for what the reply tells.
   */
  readonly kind: 'certain' | 'candidate' | 'probe';
  /** For a probe, the candidate that leaves fewest on average, to compare it with. */
  readonly rival: Split | null;
}

/** A guess worth playing, how it splits the candidates, and why it is good. */
export interface Suggestion extends Split {
  /**
   * Whether the budget cut nothing short, so that this is the strategy's own pick, with its true
   * figures. Only with `optimal` does that make it a perfect move.
   */
  readonly exact: boolean;
  /**
   * The guesses still needed on average, this one included, where the strategy knows it. Under a
   * limit, a lost game counts the guesses that it is allowed.
   */
  readonly expectedGuesses: number | null;
  /** Only under a limit: the chance, from 0 to 1, to finish in time by following the strategy. */
  readonly winChance?: number;
  /** Why to play it. */
  readonly reason: Reason;
}

/** Candidates that are weighed as rivals: all of them in the classic game, once it has begun. */
const MAX_RIVALS = 1500;

/** `isFirstChoice` is false for the later guesses of a ranking, which cannot claim to be the best. */
export function explain(
  node: Node,
  move: Omit<Suggestion, 'reason'>,
  strategy: Strategy,
  isFirstChoice: boolean,
): Reason {
  const { length } = node.secrets;
  if (move.canWin && length === 1) {
    return { kind: 'certain', rival: null, ...message('reason-certain', {}) };
  }
  const split = { candidates: length, effect: effectOf(move) };
  if (move.canWin) {
    return { kind: 'candidate', rival: null, ...message('reason-candidate', split) };
  }
  const [{ guess }] = rankGreedily(node, sumOfSquares, { count: 1, maxWork: 0 }, MAX_RIVALS);
  const rival = splitOf(node, guess);
  const probe = (message: BullsMessage): Reason => ({ kind: 'probe', rival, ...message });
  if (move.parts.length === 1) return probe(message('reason-useless', {}));

  const { exact, expectedGuesses, winChance = 1 } = move;
  if (isFirstChoice && exact && expectedGuesses !== null && playsOptimally(strategy)) {
    if (winChance > 0 && winChance < 1) {
      const won = Math.round(winChance * length);
      return probe(message('reason-best-chance', { won, candidates: length }));
    }
    // A split that leaves fewer is the plainest reason. Without one, only the total explains the move.
    if (move.expectedRemaining >= rival.expectedRemaining) {
      return probe(message('reason-fewest-guesses', { mean: expectedGuesses }));
    }
  }
  if (splitsBetter(move, rival)) {
    return probe(
      message('reason-better-split', {
        ...split,
        rival: rival.guess,
        rivalEffect: effectOf(rival),
      }),
    );
  }
  return probe(
    bitsLeft(move) < bitsLeft(rival)
      ? message('reason-tells-more', { rival: rival.guess })
      : message('reason-probe', split),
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

function effectOf(split: Split): { parts: number; mean: number; worst: number } {
  return { parts: split.parts.length, mean: split.expectedRemaining, worst: split.worstRemaining };
}
