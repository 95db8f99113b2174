// A game of Guess mine, as it is stored.
import { createPosition, type Rules, type Turn } from '@kit/bulls-solver';
import type { OpponentName } from '@kit/bulls-solver/game';
import * as v from 'valibot';
import { versioned, type Codec } from '../../shell/codec.js';
import { opponentSchema, settings } from './settings.js';

export interface Round {
  /** With the opponent, it fixes the guess, so that a reload or an undo brings the same one again. */
  readonly seed: string;
  /** Who makes the guess that waits for a reply. A change of level counts from the next one. */
  readonly opponent: OpponentName;
  readonly history: readonly Turn[];
  /** The turn whose reply is being changed, counted from 1. */
  readonly editing: number | null;
  /** The reply that is being entered. */
  readonly bulls: number | null;
  readonly cows: number | null;
}

export const NO_REPLY = { editing: null, bulls: null, cows: null };

export function createRound(): Round {
  const seed = Math.random().toString(36).slice(2, 10);
  return { seed, opponent: settings.peek().opponent, history: [], ...NO_REPLY };
}

export function roundCodec(rules: Rules): Codec<Round> {
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const pegs = v.pipe(whole, v.maxValue(rules.length));
  const turn = v.object({ guess: v.string(), reply: v.object({ bulls: pegs, cows: pegs }) });
  const schemaWith = (
    opponent: v.GenericSchema<unknown, OpponentName>,
  ): v.GenericSchema<unknown, Round> =>
    v.pipe(
      v.object({
        seed: v.pipe(v.string(), v.regex(/^\w{1,40}$/)),
        opponent,
        history: v.pipe(
          v.array(turn),
          v.transform((history) => createPosition({ rules, history }).history),
        ),
        editing: v.nullable(v.pipe(whole, v.minValue(1))),
        bulls: v.nullable(pegs),
        cows: v.nullable(pegs),
      }),
      v.check(({ editing, history }) => (editing ?? 0) <= history.length, 'A turn is missing.'),
    );
  return versioned('kit/bulls-replies', 2, schemaWith(opponentSchema), {
    // Version 1 has no opponent of its own: that of the settings guesses.
    1: schemaWith(v.optional(opponentSchema, () => settings.peek().opponent)),
  });
}
