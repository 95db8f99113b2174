import type { Split } from '../position/candidates.js';
import { formatReply, type Reply } from '../rules/reply.js';

/**
 * A remark on a move, as data and as English `text`. Its figures are those of the move.
 * - `best`: nothing was lost. `probe`: the same, by a guess that could not win.
 * - `worse`: another guess was better. `useless`: the reply was known beforehand.
 * - `ignored`: it could not be the secret, as the guess of `turn` would then have scored `reply`.
 * - `lucky`, `unlucky`: the reply left far fewer, or far more, than was to be expected.
 */
export type Remark = { readonly text: string } & (
  | { readonly kind: 'best' | 'probe' | 'worse' | 'useless' | 'lucky' | 'unlucky' }
  | { readonly kind: 'ignored'; readonly turn: number; readonly reply: Reply }
);

/** An earlier turn that a guess does not fit. */
export interface Clash {
  readonly turn: number;
  readonly guess: string;
  readonly given: Reply;
  readonly needed: Reply;
}

interface Figures {
  readonly best: string;
  readonly lost: number;
  readonly exact: boolean;
  readonly luck: number;
  readonly before: number;
  readonly remaining: number;
  readonly split: Split;
}

const LUCKY = 85;
const UNLUCKY = 25;

export function remarkOn(move: Figures, clashes: readonly Clash[], won: boolean): Remark[] {
  const remarks = [judge(move)];
  if (move.lost > 0 && clashes.length > 0) {
    const [{ turn, guess, given, needed }] = clashes;
    const text = `It could not be the secret: ${guess} in turn ${turn} would then have scored ${formatReply(needed)}, not ${formatReply(given)}.`;
    remarks.push({ kind: 'ignored', turn, reply: needed, text });
  }
  const outcome = won
    ? `it was one of ${move.before} candidates`
    : `${move.remaining} left, against ${Number(move.split.expectedRemaining.toFixed(1))} on average`;
  if (move.luck >= LUCKY) remarks.push({ kind: 'lucky', text: `Lucky: ${outcome}.` });
  if (move.luck <= UNLUCKY) remarks.push({ kind: 'unlucky', text: `Unlucky: ${outcome}.` });
  return remarks;
}

function judge({ best, lost, exact, split }: Figures): Remark {
  if (!split.canWin && split.parts.length === 1) {
    return {
      kind: 'useless',
      text: `It could tell nothing, and cost a whole guess. ${best} was best.`,
    };
  }
  if (lost > 0) {
    const amount = lost < 0.01 ? 'under 0.01' : `${exact ? '' : 'about '}${lost.toFixed(2)}`;
    return { kind: 'worse', text: `${best} was better by ${amount} guesses on average.` };
  }
  const praise = exact ? 'A best move' : 'As good as any move found';
  return split.canWin
    ? { kind: 'best', text: `${praise}.` }
    : { kind: 'probe', text: `${praise}: it could not win, but split the candidates well.` };
}
