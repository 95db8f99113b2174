import { plural } from './plural.js';

/** A mark: that a symbol is `in` the secret or `out`, or is `at` a place or `not-at` it. */
type Claim = { kind: 'in' | 'out' | 'at' | 'not-at'; symbol: string; place?: number };
/** What a reply left, and what the guess leaves on average. */
type Outcome = { remaining: number; mean: number };
/** The move to come: whether it is a candidate, and how many untried symbols it has. */
type Plan = { canWin: boolean; fresh: number };

function isDenial({ kind }: Claim): boolean {
  return kind === 'out' || kind === 'not-at';
}

/** A doubted denial is told with another `verb`, as its own would make a double negative. */
function describeClaim(claim: Claim, verb = isDenial(claim) ? 'is not' : 'is'): string {
  const { symbol, place } = claim;
  return `${symbol} ${verb} in ${place === undefined ? 'the secret' : `place ${place}`}`;
}

/** Joins marks in one sentence, with the symbols that are out, and those that are in, together. */
function describeClaims(claims: readonly Claim[]): string {
  const groups = (['out', 'in'] as const).flatMap((kind) => {
    const symbols = claims.filter((claim) => claim.kind === kind).map(({ symbol }) => symbol);
    if (symbols.length === 0) return [];
    const verb = symbols.length > 1 ? 'are' : 'is';
    return `${listWords(symbols)} ${verb} ${kind === 'out' ? 'not in' : 'in'} the secret`;
  });
  const places = claims
    .filter(({ place }) => place !== undefined)
    .map((claim) => describeClaim(claim));
  return [...groups, ...places].join('; ');
}

function listWords(words: readonly string[]): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} and ${words[words.length - 1]}`;
}

/** Never 0% or 100% for what is not certain. */
function percent(chance: number): string {
  return `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}

function describePlan({ canWin, fresh }: Plan): string {
  const aim = canWin
    ? 'Look for a guess that fits every reply'
    : 'A guess that cannot win will do best here';
  const mix =
    fresh === 0
      ? 'only symbols that you have tried'
      : `${plural(fresh, 'symbol')} that you have not tried`;
  return `${aim}, with ${mix}.`;
}

function describeOutcome({ remaining, mean }: Outcome): string {
  return `${remaining} left, against ${Number(mean.toFixed(1))} on average`;
}

function praise(exact: boolean): string {
  return exact ? 'A best move' : 'As good as any move found';
}

/** Hints, verdicts on notes, and the remarks of a review. `exact` is false for an estimate. */
export const COACH_MESSAGES = {
  'hint-all-secrets': ({ remaining }: { remaining: number }) =>
    remaining === 1
      ? 'There is only one possible secret.'
      : `There are ${remaining} possible secrets.`,
  'hint-count': ({ remaining }: { remaining: number }) =>
    remaining === 1 ? 'Only one secret fits the replies.' : `${remaining} secrets fit the replies.`,
  'hint-facts': ({ marks }: { marks: readonly Claim[] }) =>
    `This much is certain: ${describeClaims(marks)}.`,
  'hint-likely': ({ symbol, chance }: { symbol: string; chance: number }) =>
    `No symbol is certain yet, and none is likelier than ${symbol}, at ${percent(chance)}.`,
  'hint-plan': (plan: Plan) => describePlan(plan),
  'hint-symbols': ({ symbols }: { symbols: readonly string[] }) =>
    `Try ${listWords(symbols)}, in some order.`,
  'hint-move': ({ guess, cause }: { guess: string; cause: string }) => `Play ${guess}. ${cause}`,

  'note-proven': ({ mark }: { mark: Claim }) => `Right: ${describeClaim(mark)}.`,
  'note-wrong': ({ mark }: { mark: Claim }) =>
    isDenial(mark)
      ? `The replies show that ${describeClaim(mark, 'must be')}.`
      : `The replies rule out that ${describeClaim(mark)}.`,
  'note-unproven': ({ mark, chance }: { mark: Claim; chance: number }) =>
    isDenial(mark)
      ? `${describeClaim(mark, 'may still be')}: the chance is ${percent(1 - chance)}.`
      : `It is not yet certain that ${describeClaim(mark)}: the chance is ${percent(chance)}.`,

  'remark-best': ({ exact }: { exact: boolean }) => `${praise(exact)}.`,
  'remark-probe': ({ exact }: { exact: boolean }) =>
    `${praise(exact)}: it could not win, but split the candidates well.`,
  'remark-worse': ({ best, lost, exact }: { best: string; lost: number; exact: boolean }) => {
    const amount = lost < 0.01 ? 'under 0.01' : `${exact ? '' : 'about '}${lost.toFixed(2)}`;
    return `${best} was better by ${amount} guesses on average.`;
  },
  'remark-worse-chance': (move: {
    best: string;
    bestWon: number;
    won: number;
    candidates: number;
    exact: boolean;
  }) =>
    `${move.best} had a better chance to finish in time: ${move.exact ? '' : 'about '}${move.bestWon} of the ${move.candidates} candidates, against ${move.won}.`,
  'remark-useless': ({ best }: { best: string }) =>
    `It could tell nothing, and cost a whole guess. ${best} was best.`,
  'remark-ignored': (clash: {
    guess: string;
    earlier: string;
    turn: number;
    needed: string;
    given: string;
  }) =>
    `${clash.guess} could not be the secret: ${clash.earlier} in turn ${clash.turn} would then have scored ${clash.needed}, not ${clash.given}.`,
  'remark-lucky-win': ({ candidates }: { candidates: number }) =>
    `Lucky: it was one of ${candidates} candidates.`,
  'remark-lucky': (outcome: Outcome) => `Lucky: ${describeOutcome(outcome)}.`,
  'remark-unlucky': (outcome: Outcome) => `Unlucky: ${describeOutcome(outcome)}.`,
  'remark-missed': ({ candidates }: { candidates: number }) =>
    `Unlucky: it had one chance in ${candidates}, and missed.`,
};
