/** How a guess splits the candidates: into how many parts, and what they leave. */
type Effect = { parts: number; mean: number; worst: number };
type Move = { candidates: number; effect: Effect };

function describe({ parts, mean, worst }: Effect): string {
  return `${parts} ways, leaving ${Number(mean.toFixed(1))} on average and ${worst} at worst`;
}

function splits({ candidates, effect }: Move): string {
  return `splits the ${candidates} candidates ${describe(effect)}`;
}

/** Why a guess is played. */
export const MOVE_MESSAGES = {
  'reason-certain': () => 'It is the only secret that fits.',
  'reason-candidate': (move: Move) => `It can win, and ${splits(move)}.`,
  'reason-probe': (move: Move) => `It cannot win, and ${splits(move)}.`,
  'reason-useless': () => 'It cannot win, and tells nothing.',
  'reason-best-chance': ({ won, candidates }: { won: number; candidates: number }) =>
    `It cannot win, but gives the best chance to finish in time: ${won} of the ${candidates} candidates.`,
  'reason-fewest-guesses': ({ mean }: { mean: number }) =>
    `It cannot win, but leads to the fewest guesses in all: ${mean.toFixed(2)} on average.`,
  'reason-better-split': (move: Move & { rival: string; rivalEffect: Effect }) =>
    `It cannot win, but ${splits(move)}. ${move.rival}, which can, splits them ${describe(move.rivalEffect)}.`,
  'reason-tells-more': ({ rival }: { rival: string }) =>
    `It cannot win, but its reply tells more than that to ${rival}, which can.`,
};
