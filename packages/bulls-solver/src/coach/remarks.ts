import { message, type BullsMessage } from '../messages/english.js';
import type { Split } from '../position/candidates.js';
import type { Position, Turn } from '../position/position.js';
import { readCode } from '../rules/code.js';
import { formatReply, type Reply } from '../rules/reply.js';
import { scoreCodes } from '../rules/score.js';

/**
 * A remark on a move, as data and as English `text`. Its figures are those of the move.
 * - `best`: nothing was lost. `probe`: the same, by a guess that could not win.
 * - `worse`: another guess was better. `useless`: the reply was known beforehand.
 * - `ignored`: it could not be the secret, as the guess of `turn` would then have scored `reply`.
 * - `lucky`, `unlucky`: the reply left far fewer, or far more, than was to be expected.
 */
export type Remark = BullsMessage &
  (
    | { readonly kind: 'best' | 'probe' | 'worse' | 'useless' | 'lucky' | 'unlucky' }
    | { readonly kind: 'ignored'; readonly turn: number; readonly reply: Reply }
  );

/** One move, judged by what the player knew when making it. */
export interface MoveReview extends Turn {
  /** The turn, counted from 1. */
  readonly turn: number;
  /** How many secrets fitted before it. */
  readonly before: number;
  /** How many fit after it. */
  readonly remaining: number;
  /** How it divided the candidates. */
  readonly split: Split;
  /** The move of the marking strategy. Others may be as good: see `lost`. */
  readonly best: string;
  /** How that would have divided them. */
  readonly bestSplit: Split;
  /**
   * The guesses given away on average: 0 for a best move, 1 for a guess that can tell nothing. Under
   * a limit it is at least the share of the best move's chance that was given up.
   */
  readonly lost: number;
  /** False if `lost` is an estimate. */
  readonly exact: boolean;
  /**
   * Only under a limit: the chance to finish in time once this guess was chosen, before its reply.
   * Among very many codes it is missing where the budget had run out.
   */
  readonly winChance?: number;
  /** The same for `best`, where the two could be compared. */
  readonly bestWinChance?: number;
  /** From 0 to 100: 100 × (1 − `lost`), rounded down. */
  readonly skill: number;
  /** From 0 to 100: the share of the candidates whose reply would have left more, and half of the ties. */
  readonly luck: number;
  /** The earlier turns by whose replies this guess could not be the secret. */
  readonly ignoredTurns: readonly number[];
  /** What a coach would say, the verdict first. */
  readonly remarks: readonly Remark[];
}

type Figures = Omit<MoveReview, 'remarks'>;

/** The luck, from 0 to 100, at which it is worth a remark. */
const LUCKY = 85;
const UNLUCKY = 25;

export function remarkOn(move: Figures, { rules, history, notation }: Position): Remark[] {
  const remarks = [judge(move)];
  const turn = move.ignoredTurns.at(0);
  if (move.lost > 0 && turn !== undefined) {
    const { guess: earlier, reply: given } = history[turn - 1];
    const reply = scoreCodes(readCode(move.guess, rules), readCode(earlier, rules), rules);
    const ignored = message('remark-ignored', {
      guess: move.guess,
      earlier,
      turn,
      needed: formatReply(reply, { notation }),
      given: formatReply(given, { notation }),
    });
    remarks.push({ kind: 'ignored', turn, reply, ...ignored });
  }
  return [...remarks, ...remarkOnLuck(move, move.reply.bulls === rules.length)];
}

function judge(move: Figures): Remark {
  const { best, lost, exact, split, before, winChance = 0, bestWinChance = 0 } = move;
  if (!split.canWin && split.parts.length === 1) {
    return { kind: 'useless', ...message('remark-useless', { best }) };
  }
  if (winChance < bestWinChance) {
    const wins = {
      won: Math.round(winChance * before),
      bestWon: Math.round(bestWinChance * before),
    };
    return {
      kind: 'worse',
      ...message('remark-worse-chance', { best, ...wins, candidates: before, exact }),
    };
  }
  if (lost > 0) return { kind: 'worse', ...message('remark-worse', { best, lost, exact }) };
  if (split.canWin) return { kind: 'best', ...message('remark-best', { exact }) };
  return { kind: 'probe', ...message('remark-probe', { exact }) };
}

function remarkOnLuck({ luck, before, remaining, split }: Figures, won: boolean): Remark[] {
  const outcome = { remaining, mean: split.expectedRemaining };
  // The two figures make a remark only if they differ as they are shown.
  const surplus = remaining - Number(outcome.mean.toFixed(1));
  if (luck >= LUCKY && won)
    return [{ kind: 'lucky', ...message('remark-lucky-win', { candidates: before }) }];
  if (luck >= LUCKY && surplus < 0) return [{ kind: 'lucky', ...message('remark-lucky', outcome) }];
  if (luck <= UNLUCKY && surplus > 0)
    return [{ kind: 'unlucky', ...message('remark-unlucky', outcome) }];
  if (luck <= UNLUCKY && split.canWin)
    return [{ kind: 'unlucky', ...message('remark-missed', { candidates: before }) }];
  return [];
}
