import {
  createGame,
  formatGame,
  parseGame,
  type Game,
  type GameMode,
  type GameOptions,
} from '@kit/bulls-solver/game';
import { batch, type Signal } from '@preact/signals';
import { guessLimit, type Setup } from '../setup.js';
import { today } from './clock.js';
import { storedGame } from './stores.js';
import { Table } from './table.js';

/** What fixes a game's secret, where it is not to be drawn. */
export type Source = Pick<GameOptions, 'seed' | 'secret'>;

/** A game against a host who only replies. */
export class HostedTable extends Table {
  protected readonly saved: Signal<Game>;

  constructor(
    override readonly mode: GameMode,
    setup: Setup,
  ) {
    super(mode, setup);
    this.saved = storedGame(this, {
      label: `${mode} game`,
      codec: { parse: (text) => this.#parse(text), format: formatGame },
      initial: this.#deal(),
    });
  }

  get game(): Game {
    return this.saved.value;
  }

  update(change: (game: Game) => Game): void {
    this.saved.value = change(this.game);
  }

  restart(source?: Source): void {
    batch(() => {
      this.saved.value = this.#deal(source);
      this.entry.clear();
    });
  }

  protected format(): string {
    return formatGame(this.game);
  }

  protected load(text: string): void {
    this.saved.value = this.#parse(text);
  }

  #deal(source?: Source): Game {
    const { mode, rules } = this;
    return mode === 'daily'
      ? createGame({ rules, date: today.peek(), maxGuesses: guessLimit(this.setup) })
      : createGame({ rules, mode, ...source });
  }

  #parse(text: string): Game {
    const game = parseGame(text);
    if (game.mode !== this.mode) throw new Error('It belongs to another mode.');
    this.checkRules(game);
    return game;
  }
}
