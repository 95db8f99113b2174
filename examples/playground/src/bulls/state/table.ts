import { BullsError, formatCode, parseCode, type Rules } from '@kit/bulls-solver';
import {
  createGame,
  formatGame,
  parseGame,
  playGuess,
  recordGame,
  type Game,
  type GameMode,
} from '@kit/bulls-solver/game';
import { batch, type Signal } from '@preact/signals';
import { stored } from '../../shell/storage.js';
import { formatSetup, nameSetup, rulesOf, type Setup } from '../setup.js';
import { count } from '../words.js';
import { today } from './clock.js';
import { Entry } from './entry.js';
import { openStatistics } from './statistics.js';

/** Where the player guesses. Each mode has its own under each set of rules, so a switch loses nothing. */
export class Table {
  readonly rules: Rules;
  readonly game: Signal<Game>;
  readonly entry: Entry;

  constructor(
    readonly mode: GameMode,
    readonly setup: Setup,
  ) {
    const key = `kit/bulls/${formatSetup(setup)}/${mode}`;
    this.rules = rulesOf(setup);
    this.entry = new Entry(`${key}/entry`, this.rules);
    this.game = stored({
      key,
      label: `${mode} game (${nameSetup(setup)})`,
      codec: { parse: (text) => this.#read(text), format: formatGame },
      initial: this.#deal(),
    });
    if (mode === 'daily') this.#followCalendar();
  }

  /** Whether a new game would throw away the player's work. */
  get isUnderWay(): boolean {
    const { status, history, notes } = this.game.value;
    return status === 'playing' && history.length + notes.length > 0;
  }

  restart(seed?: string): void {
    batch(() => {
      this.game.value = this.#deal(seed);
      this.entry.clear();
    });
  }

  update(change: (game: Game) => Game): void {
    this.game.value = change(this.game.value);
  }

  /** Puts a whole code in the entry, as from a hint or the clipboard. */
  fill(code: string): void {
    this.#refusing(() => {
      this.entry.set(parseCode(code, this.rules));
    });
  }

  submit(): void {
    const { entry } = this;
    const missing = entry.places.value.filter((symbol) => symbol === '').length;
    if (missing > 0) {
      entry.refuse(`The guess needs ${count(missing, `more ${entry.noun}`)}.`);
      return;
    }
    this.#refusing(() => {
      const code = formatCode(entry.places.value, this.rules);
      const earlier = this.game.value.history.findIndex(({ guess }) => guess === code);
      if (earlier >= 0) {
        entry.refuse(`You tried that in guess ${earlier + 1}.`);
        return;
      }
      this.update((game) => playGuess(game, code));
      entry.clear();
    });
  }

  #refusing(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof BullsError)) throw error;
      this.entry.refuse(error.message);
    }
  }

  #deal(seed?: string): Game {
    const { mode, rules } = this;
    return mode === 'daily'
      ? createGame({ rules, date: today.peek(), maxGuesses: dailyGuesses(this.setup) })
      : createGame({ rules, mode, seed });
  }

  #read(text: string): Game {
    const game = parseGame(text);
    if (game.mode !== this.mode || JSON.stringify(game.rules) !== JSON.stringify(this.rules)) {
      throw new Error('It belongs to another mode, or to other rules.');
    }
    return game;
  }

  #followCalendar(): void {
    const statistics = openStatistics(this.setup);
    this.game.subscribe((game) => {
      statistics.value = recordGame(statistics.peek(), game);
    });
    // A puzzle that is under way at midnight stays, and still counts for its own date.
    today.subscribe((date) => {
      if (this.game.value.date !== date && !this.isUnderWay) this.restart();
    });
  }
}

export function dailyGuesses({ length }: Setup): number {
  return length > 4 ? 12 : 10;
}
