import {
  addTurn,
  BullsError,
  editReply,
  type Position,
  type Rules,
  type Turn,
} from '@kit/bulls-solver';
import { signal, type Signal } from '@preact/signals';
import type { Codec } from '../../shell/codec.js';
import { rulesOf, type Setup } from '../setup.js';
import { describeReply } from '../words.js';
import { createRound, NO_REPLY, roundCodec, type Round } from './round.js';
import { settings } from './settings.js';
import { storedGame } from './stores.js';

/** Another reply for a turn, which is counted from 1. */
export type Mend = Pick<Turn, 'reply'> & { readonly turn: number };

/** Where the page guesses, and the player replies. */
export class Guesser {
  readonly mode = 'guesser';
  readonly rules: Rules;
  readonly round: Signal<Round>;
  readonly refusal = signal<string | null>(null);
  /** The secret as the player types it, when no code fits. It is never stored. */
  readonly told = signal('');
  readonly #codec: Codec<Round>;

  constructor(readonly setup: Setup) {
    this.rules = rulesOf(setup);
    this.#codec = roundCodec(this.rules);
    this.round = storedGame(this, { label: 'replies', codec: this.#codec, initial: createRound() });
    // Saved at once, as the player may be counting the first guess when the page reloads.
    this.change({});
  }

  get position(): Position {
    return { rules: this.rules, history: this.round.value.history };
  }

  snapshot(): string[] {
    return [this.#codec.format({ ...this.round.value, ...NO_REPLY })];
  }

  restore([text]: readonly string[]): void {
    this.change(this.#codec.parse(text));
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
      if (editing !== null) this.mend([{ turn: editing, reply }]);
      else if (guess !== null) this.#moveTo(addTurn(this.position, guess, reply));
    } catch (error) {
      if (!(error instanceof BullsError)) throw error;
      this.refusal.value = error.message
        .replace(/^Turn \d+: /, '')
        .replace(/The reply \d+b\d+c/, describeReply(reply));
    }
  }

  mend(mends: readonly Mend[]): void {
    // The last goes first, as a win drops the turns after it.
    this.#moveTo(
      mends.reduceRight((at, { turn, reply }) => editReply(at, turn, reply), this.position),
    );
  }

  edit(turn: number): void {
    this.change({ editing: turn, ...this.round.value.history[turn - 1].reply });
  }

  cancel(): void {
    this.change(NO_REPLY);
  }

  restart(): void {
    this.told.value = '';
    this.change(createRound());
  }

  change(fields: Partial<Round>): void {
    this.round.value = { ...this.round.peek(), ...fields };
    this.refusal.value = null;
  }

  #moveTo({ history }: Position): void {
    this.change({ history, opponent: settings.peek().opponent, ...NO_REPLY });
  }
}
