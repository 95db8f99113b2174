// A game of Guess mine. Its kind of record is `bulls/RULES/guesser`, and its value has the round
// as `kit/bulls-replies` text in `saved`.
import { addTurn, BullsError, createPosition, editReply } from '@kit/bulls-solver';
import type { Position, Rules, Turn } from '@kit/bulls-solver';
import type { OpponentName } from '@kit/bulls-solver/game';
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { capitalize } from '../../shell/words.js';
import type { Kind } from '../../store/collection.js';
import { drawId } from '../../store/records.js';
import { formatSetup, rulesOf, type Setup } from '../setup.js';
import { describeReply } from '../words.js';
import { NEW_GAME, SavedGames } from './saved-games.js';
import { firstSeed, opponentSchema, settings } from './settings.js';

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

const NO_REPLY = { editing: null, bulls: null, cows: null, places: '' };

function createRound(seed = drawId()): Round {
  return { seed, opponent: settings.peek().opponent, history: [], ...NO_REPLY };
}

function roundKind(setup: Setup): Kind<Round> {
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

const MARK_ORDER = '-yg';

/** Another reply for a turn, which is counted from 1. */
export type Correction = Pick<Turn, 'reply'> & { readonly turn: number };

/** Where the page guesses, and the player replies. */
export class Guesser {
  readonly mode = 'guesser';
  readonly rules: Rules;
  readonly games: SavedGames<Round>;
  readonly refusal = signal<string | null>(null);
  /** The secret as the player types it, when no code fits. It is never stored. */
  readonly told = signal('');

  constructor(readonly setup: Setup) {
    this.rules = rulesOf(setup);
    this.games = new SavedGames(roundKind(setup), { key: drawId(), data: createRound(firstSeed) });
  }

  get round(): Round {
    return this.games.current.data;
  }

  get position(): Position {
    return { rules: this.rules, history: this.round.history };
  }

  /** Takes a typed number: bulls first, then cows. For marks it is 0, 1 or 2 for each place in turn. */
  type(pegs: number): void {
    const { bulls, cows, places } = this.round;
    if (this.setup.places) {
      if (pegs > 2) this.refusal.value = 'Type 2 for a bull, 1 for a cow and 0 for a miss.';
      else
        this.change({
          places: (places.length < this.rules.length ? places : '') + MARK_ORDER[pegs],
        });
    } else if (pegs > this.rules.length) {
      this.refusal.value = `A reply counts up to ${this.rules.length}. Type bulls, then cows.`;
    } else {
      this.change(bulls !== null && cows === null ? { cows: pegs } : { bulls: pegs, cows: null });
    }
  }

  /** Moves a place on to its next mark. */
  cycle(place: number): void {
    const marks = Array.from(this.round.places.padEnd(this.rules.length, '-'));
    const next = MARK_ORDER[(MARK_ORDER.indexOf(marks[place]) + 1) % MARK_ORDER.length];
    this.change({ places: marks.with(place, next).join('') });
  }

  erase(): void {
    if (this.setup.places) this.change({ places: this.round.places.slice(0, -1) });
    else this.change(this.round.cows === null ? { bulls: null } : { cows: null });
  }

  /** Gives the entered reply to the turn that is being changed, or else to `guess`. */
  submit(guess: string | null): void {
    const { editing, bulls, cows, places } = this.round;
    if (!this.setup.places && bulls === null && cows === null) {
      this.refusal.value = 'Choose the bulls and the cows first.';
      return;
    }
    const marks = places.padEnd(this.rules.length, '-');
    const countOf = (mark: string): number => marks.split(mark).length - 1;
    const reply = this.setup.places
      ? { bulls: countOf('g'), cows: countOf('y'), places: marks }
      : { bulls: bulls ?? 0, cows: cows ?? 0 };
    try {
      if (editing !== null) this.correct([{ turn: editing, reply }]);
      else if (guess !== null) this.change(this.#after(addTurn(this.position, guess, reply)));
    } catch (error) {
      if (!(error instanceof BullsError)) throw error;
      this.refusal.value = `${capitalize(describeReply(reply))} is impossible for that guess.`;
    }
  }

  /** A changed reply can drop later turns, so the round as it was stays an earlier version. */
  correct(corrections: readonly Correction[]): void {
    // The last goes first, as a win drops the turns after it.
    const position = corrections.reduceRight(
      (at, { turn, reply }) => editReply(at, turn, reply),
      this.position,
    );
    const turns = corrections.map(({ turn }) => turn).join(' and ');
    this.cancel();
    this.games.replace(`Changed reply ${turns}.`, this.#after(position), this.games.current.key);
  }

  edit(turn: number): void {
    this.change({ editing: turn, ...this.round.history[turn - 1].reply });
  }

  cancel(): void {
    this.change(NO_REPLY);
  }

  restart(): void {
    this.told.value = '';
    this.refusal.value = null;
    this.games.replace(NEW_GAME, createRound());
  }

  change(fields: Partial<Round>): void {
    this.games.collection.extend(this.games.current.key, { ...this.round, ...fields });
    this.refusal.value = null;
  }

  #after({ history }: Position): Round {
    return { ...this.round, history, opponent: settings.peek().opponent, ...NO_REPLY };
  }
}
