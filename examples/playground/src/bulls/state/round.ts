// A game of Guess mine, as it is stored. Its kind of record is `bulls/RULES/guesser`, and its
// value has the round as `kit/bulls-replies` text in `saved`.
import { createPosition, type Turn } from '@kit/bulls-solver';
import type { OpponentName } from '@kit/bulls-solver/game';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import type { Kind } from '../../store/collection.js';
import { drawId } from '../../store/records.js';
import { formatSetup, rulesOf, type Setup } from '../setup.js';
import { opponentSchema, settings } from './settings.js';

export interface Round {
  /** With the opponent, it fixes the guess, so that a reload brings the same one again. */
  readonly seed: string;
  /** Who makes the guess that waits for a reply. A change of level counts from the next one. */
  readonly opponent: OpponentName;
  readonly history: readonly Turn[];
  /** The turn whose reply is being changed, counted from 1. */
  readonly editing: number | null;
  /** The reply that is being entered. */
  readonly bulls: number | null;
  readonly cows: number | null;
  /** Its marks so far, under rules that mark each place. */
  readonly places: string;
}

export const NO_REPLY = { editing: null, bulls: null, cows: null, places: '' };

export function createRound(seed = drawId()): Round {
  return { seed, opponent: settings.peek().opponent, history: [], ...NO_REPLY };
}

export function roundKind(setup: Setup): Kind<Round> {
  const rules = rulesOf(setup);
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const pegs = v.pipe(whole, v.maxValue(rules.length));
  const marks = v.pipe(v.string(), v.regex(/^[gy-]*$/), v.maxLength(rules.length));
  const reply = v.object({ bulls: pegs, cows: pegs, places: v.optional(marks) });
  const turn = v.object({ guess: v.string(), reply });
  const schema = v.pipe(
    v.object({
      seed: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
      // Version 1 has no opponent of its own: that of the settings guesses.
      opponent: v.optional(opponentSchema, () => settings.peek().opponent),
      history: v.pipe(
        v.array(turn),
        v.transform((history) => createPosition({ rules, history }).history),
      ),
      editing: v.nullable(v.pipe(whole, v.minValue(1))),
      bulls: v.nullable(pegs),
      cows: v.nullable(pegs),
      places: v.optional(marks, ''),
    }),
    v.check(({ editing, history }) => (editing ?? 0) <= history.length, 'A turn is missing.'),
  );
  const codec = versioned<Round>('kit/bulls-replies', 2, schema, { 1: schema });
  return {
    name: `bulls/${formatSetup(setup)}/guesser`,
    schema: v.pipe(
      v.object({ saved: v.string() }),
      v.transform(({ saved }) => codec.parse(saved)),
    ),
    format: (round) => ({ saved: codec.format(round) }),
  };
}
