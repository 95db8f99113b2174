import { familiesOf } from '../engine/families.js';
import { Node } from '../engine/node.js';
import { createDice } from '../random.js';
import { STRATEGIES } from '../strategies/built-in.js';
import { defineStrategy } from '../strategies/consult.js';
import type { Strategy } from '../strategies/strategy.js';

/** The levels of play, weakest first. */
export type OpponentName = 'beginner' | 'casual' | 'steady' | 'expert' | 'perfect';

/** A computer player: a strategy for `suggest`, for any rules. A `seed` varies all but `expert`. */
export interface Opponent extends Strategy {
  /** Its level. */
  readonly name: OpponentName;
  /** Its mean number of guesses over all secrets of the classic game, without a seed. */
  readonly mean: number;
}

/**
 * Plays any code that fits the replies, but errs as people do: in `lapses` of ten turns it heeds
 * only how many symbols each guess found, and not whether they were in their places.
 */
function fallible(lapses: number): Strategy {
  return defineStrategy('fallible', (node, { seed = '' }) => {
    const roll = createDice([seed, node.played, node.replies].join('/'));
    const codes = roll(10) < lapses && node.played.length > 0 ? fittingLoosely(node) : node.secrets;
    return [{ guess: codes[roll(codes.length)], exact: true }];
  });
}

/** The codes not yet played that share the right number of symbols with each guess. */
function fittingLoosely({ space, played, replies }: Node): readonly number[] {
  const found = (reply: number): number => {
    const { bulls, cows } = space.scoring.unpack(reply);
    return bulls + cows;
  };
  const heads = played.reduce(
    (codes, guess, turn) =>
      new Node(space, codes)
        .parts(guess)
        .filter((_, reply) => found(reply) === found(replies[turn]))
        .flat(),
    familiesOf(space).map(({ head }) => head),
  );
  const kept = new Set(heads);
  return familiesOf(space)
    .filter(({ head }) => kept.has(head))
    .flatMap(({ members }) => members())
    .filter((code) => space.isSecret(code) && !played.includes(code));
}

function rate(name: OpponentName, strategy: Strategy, classicTotal: number): Opponent {
  return Object.freeze({ ...strategy, name, mean: classicTotal / 5040 });
}

/** Opponents from beginner to perfect. A test plays every secret with each, to check its mean. */
export const OPPONENTS: Readonly<Record<OpponentName, Opponent>> = /* @__PURE__ */ Object.freeze({
  beginner: /* @__PURE__ */ rate('beginner', /* @__PURE__ */ fallible(7), 38608),
  casual: /* @__PURE__ */ rate('casual', /* @__PURE__ */ fallible(4), 31253),
  steady: /* @__PURE__ */ rate('steady', /* @__PURE__ */ fallible(0), 27644),
  expert: /* @__PURE__ */ rate('expert', STRATEGIES['expected-size'], 26551),
  perfect: /* @__PURE__ */ rate('perfect', STRATEGIES.optimal, 26274),
});
