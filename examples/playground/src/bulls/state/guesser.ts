import {
  addTurn,
  BullsError,
  createPosition,
  editReply,
  undoTurn,
  type Position,
  type Reply,
  type Rules,
  type Turn,
} from '@kit/bulls-solver';
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { stored } from '../../shell/storage.js';
import { formatSetup, nameSetup, rulesOf, type Setup } from '../setup.js';
import { describeReply } from '../words.js';

interface Round {
  /** Fixes the guesses, so that a reload or an undo brings the same one again. */
  readonly seed: string;
  readonly history: readonly Turn[];
  /** The turn whose reply is being changed, counted from 1. */
  readonly editing: number | null;
  /** The reply that is being entered. */
  readonly bulls: number | null;
  readonly cows: number | null;
}

const BLANK = { editing: null, bulls: null, cows: null };

function createRound(): Round {
  return { seed: Math.random().toString(36).slice(2, 10), history: [], ...BLANK };
}

function roundSchema(rules: Rules): v.GenericSchema<unknown, Round> {
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const pegs = v.pipe(whole, v.maxValue(rules.length));
  const turn = v.object({ guess: v.string(), reply: v.object({ bulls: pegs, cows: pegs }) });
  return v.pipe(
    v.object({
      seed: v.pipe(v.string(), v.regex(/^\w{1,40}$/)),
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
}

/** Where the page guesses, and the player replies. */
export class Guesser {
  readonly rules: Rules;
  readonly round: Signal<Round>;
  readonly refusal = signal<string | null>(null);

  constructor(readonly setup: Setup) {
    this.rules = rulesOf(setup);
    this.round = stored({
      key: `kit/bulls/${formatSetup(setup)}/guesser`,
      label: `replies (${nameSetup(setup)})`,
      codec: versioned('kit/bulls-replies', 1, roundSchema(this.rules)),
      initial: createRound(),
    });
  }

  get position(): Position {
    return { rules: this.rules, history: this.round.value.history };
  }

  /** Takes a typed number: bulls first, then cows, then bulls again. */
  type(pegs: number): void {
    const { bulls, cows } = this.round.value;
    if (pegs > this.rules.length) {
      this.refusal.value = `A reply counts up to ${this.rules.length}. Type bulls, then cows.`;
    } else {
      this.change(bulls !== null && cows === null ? { cows: pegs } : { bulls: pegs, cows: null });
    }
  }

  erase(): void {
    this.change(this.round.value.cows === null ? { bulls: null } : { cows: null });
  }

  /** Gives the entered reply to the turn that is being changed, or else to `guess`. */
  submit(guess: string | null): void {
    const { editing, bulls, cows } = this.round.value;
    if (bulls === null && cows === null) {
      this.refusal.value = 'Choose the bulls and the cows first.';
      return;
    }
    const reply = { bulls: bulls ?? 0, cows: cows ?? 0 };
    try {
      if (editing !== null) this.correct(editing, reply);
      else if (guess !== null) this.#moveTo(addTurn(this.position, guess, reply));
    } catch (error) {
      if (!(error instanceof BullsError)) throw error;
      this.refusal.value = error.message
        .replace(/^Turn \d+: /, '')
        .replace(/The reply \d+b\d+c/, describeReply(reply));
    }
  }

  correct(turn: number, reply: Reply): void {
    this.#moveTo(editReply(this.position, turn, reply));
  }

  edit(turn: number): void {
    this.change({ editing: turn, ...this.round.value.history[turn - 1].reply });
  }

  cancel(): void {
    this.change(BLANK);
  }

  undo(): void {
    this.#moveTo(undoTurn(this.position));
  }

  restart(): void {
    this.change(createRound());
  }

  change(fields: Partial<Round>): void {
    this.round.value = { ...this.round.value, ...fields };
    this.refusal.value = null;
  }

  #moveTo({ history }: Position): void {
    this.change({ history, ...BLANK });
  }
}
