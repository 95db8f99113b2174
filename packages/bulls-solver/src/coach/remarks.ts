import { message, type BullsMessage } from '../messages/english.js';
import type { Split } from '../position/candidates.js';
import type { Position } from '../position/position.js';
import { formatReply, type Reply } from '../rules/reply.js';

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

/** An earlier turn that a guess does not fit. */
export interface Clash {
  readonly turn: number;
  readonly guess: string;
  readonly given: Reply;
  /** What that turn would have scored if the guess were the secret. */
  readonly needed: Reply;
}

/** The part of a move's review that remarks are made on. */
interface Figures {
  readonly guess: string;
  readonly reply: Reply;
  readonly best: string;
  readonly lost: number;
  readonly exact: boolean;
  readonly luck: number;
  readonly before: number;
  readonly remaining: number;
  readonly split: Split;
  readonly winChance?: number;
  readonly bestWinChance?: number;
}

/** The luck, from 0 to 100, at which it is worth a remark. */
const LUCKY = 85;
const UNLUCKY = 25;

export function remarkOn(
  move: Figures,
  clashes: readonly Clash[],
  { rules, notation }: Position,
): Remark[] {
  const remarks = [judge(move)];
  if (move.lost > 0 && clashes.length > 0) {
    const [{ turn, guess: earlier, given, needed }] = clashes;
    const ignored = message('remark-ignored', {
      guess: move.guess,
      earlier,
      turn,
      needed: formatReply(needed, { notation }),
      given: formatReply(given, { notation }),
    });
    remarks.push({ kind: 'ignored', turn, reply: needed, ...ignored });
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
