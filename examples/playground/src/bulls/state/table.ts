import { BullsError, parseCode, type Rules } from '@kit/bulls-solver';
import { checkPartialGuess, describeOutcome, playGuess, type Game } from '@kit/bulls-solver/game';
import { batch } from '@preact/signals';
import { count } from '../../shell/numbers.js';
import { rulesOf, type Setup } from '../setup.js';
import { Entry } from './entry.js';
import type { Place } from './stores.js';

/** Where the player guesses, against a host or in a duel. */
export abstract class Table {
  readonly rules: Rules;
  readonly entry: Entry;

  constructor(
    readonly mode: Exclude<Place['mode'], 'guesser'>,
    readonly setup: Setup,
  ) {
    this.rules = rulesOf(setup);
    this.entry = new Entry({ mode, setup }, this.rules);
  }

  /** The player's own game. */
  abstract get game(): Game;
  abstract update(change: (game: Game) => Game): void;
  abstract restart(): void;
  /** All that the table holds, as text, and the way back. */
  protected abstract format(): string;
  protected abstract load(text: string): void;

  /** Tells this game from the one before and the one after it. */
  get identity(): string {
    const { date, seed, secret } = this.game;
    return date ?? seed ?? secret ?? '';
  }

  get hasLimit(): boolean {
    return this.mode === 'daily' || this.mode === 'duel';
  }

  get isPlaying(): boolean {
    return this.game.status === 'playing';
  }

  /** Whether the player has put anything into a game that is not over. */
  get isUnderWay(): boolean {
    const { history, notes, hints } = this.game;
    const hasTyped = this.entry.places.value.some(Boolean);
    return this.isPlaying && (hasTyped || history.length + notes.length + hints[0] > 0);
  }

  get outcome(): string {
    return describeOutcome(this.game).text;
  }

  snapshot(): string[] {
    return [this.format(), ...this.entry.places.value];
  }

  restore([text, ...places]: readonly string[]): void {
    batch(() => {
      this.load(text);
      this.entry.set(places);
    });
  }

  /** Puts a whole code in the entry, as from a hint or the clipboard. */
  fill(code: string): void {
    this.refusing(() => {
      this.entry.set(parseCode(code, this.rules));
    });
  }

  submit(): void {
    const { entry } = this;
    const { guess } = checkPartialGuess(entry.places.value, this.rules);
    const earlier = this.game.history.findIndex((turn) => turn.guess === guess);
    if (guess === null) {
      const missing = entry.places.value.filter((symbol) => symbol === '').length;
      entry.refuse(`The guess needs ${count(missing, `more ${entry.noun}`)}.`);
    } else if (earlier >= 0) {
      entry.refuse(`You tried that in guess ${earlier + 1}.`);
    } else {
      this.refusing(() => {
        this.update((game) => playGuess(game, guess));
        entry.clear();
      });
    }
  }

  /** Shows the library's refusal under the board. */
  protected refusing(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof BullsError)) throw error;
      this.entry.refuse(error.message);
    }
  }

  protected checkRules({ rules }: Game): void {
    if (JSON.stringify(rules) !== JSON.stringify(this.rules)) {
      throw new Error('It belongs to other rules.');
    }
  }
}
