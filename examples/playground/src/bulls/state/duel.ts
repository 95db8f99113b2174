import {
  createDuel,
  formatDuel,
  parseDuel,
  playDuel,
  type Duel,
  type DuelOptions,
  type Game,
  type OpponentName,
} from '@kit/bulls-solver/game';
import { batch, type Signal } from '@preact/signals';
import { askCoach } from '../coach/client.js';
import { guessLimit, spellCode, type Setup } from '../setup.js';
import { capitalize, countGuesses } from '../words.js';
import { choose, settings } from './settings.js';
import { storedGame } from './stores.js';
import { Table } from './table.js';

interface Terms {
  readonly opponent?: OpponentName;
  /** The player's own. */
  readonly secret?: string;
}

/** The player and an opponent guess each other's secrets. The player is side 0, and starts. */
export class DuelTable extends Table {
  readonly duel: Signal<Duel>;

  constructor(setup: Setup) {
    super('duel', setup);
    this.duel = storedGame(this, {
      label: 'duel',
      codec: { parse: (text) => this.#parse(text), format: formatDuel },
      initial: this.#deal(),
    });
    // Saved at once, so that a reload keeps the secret that was drawn for the player.
    this.duel.value = { ...this.duel.peek() };
    this.duel.subscribe((duel) => void this.#answer(duel));
  }

  get game(): Game {
    return this.duel.value.sides[0].game;
  }

  /** The opponent's guesses at the player's secret. */
  get rivalGame(): Game {
    return this.duel.value.sides[1].game;
  }

  get opponent(): OpponentName {
    return this.duel.value.sides[1].opponent ?? 'perfect';
  }

  override get isPlaying(): boolean {
    return this.duel.value.status === 'playing';
  }

  override get outcome(): string {
    const { status, winner } = this.duel.value;
    const name = capitalize(this.opponent);
    const guesses = countGuesses(this.game.history.length);
    if (winner === 0) return `You beat ${name} in ${guesses}`;
    if (status === 'draw') {
      return `A draw: ${this.game.status === 'won' ? 'both' : 'neither'} cracked it in ${guesses}`;
    }
    return this.rivalGame.status === 'won'
      ? `${name} wins in ${guesses}`
      : `You gave up, so ${name} wins`;
  }

  /** Does nothing in the opponent's turn, which is over in a moment. */
  update(change: (game: Game) => Game): void {
    if (this.duel.value.next === 0) this.duel.value = playDuel(this.duel.value, change(this.game));
  }

  override submit(): void {
    if (this.duel.value.next === 0) super.submit();
    else this.entry.refuse(`It is ${capitalize(this.opponent)}’s turn.`);
  }

  restart(): void {
    batch(() => {
      this.duel.value = this.#deal();
      this.entry.clear();
    });
  }

  /** Changes the terms before the first guess. The secret to find, notes and hints stay. */
  agree({ opponent = this.opponent, secret = this.rivalGame.secret ?? '' }: Terms): void {
    this.entry.refusal.value = null;
    this.refusing(() => {
      const { game } = this;
      const player = { secret: spellCode(secret, this.rules) };
      const duel = this.#deal([player, { opponent, secret: game.secret ?? undefined }]);
      this.duel.value = playDuel(duel, game);
      choose({ opponent });
    });
  }

  protected format(): string {
    return formatDuel(this.duel.value);
  }

  protected load(text: string): void {
    this.duel.value = this.#parse(text);
  }

  async #answer(duel: Duel): Promise<void> {
    if (duel.next !== 1) return;
    const answered = await askCoach((coach) => coach.answerDuel(duel));
    if (!answered || this.duel.peek() !== duel) return;
    this.duel.value = answered;
    this.entry.refusal.value = null;
  }

  #deal(sides: DuelOptions['sides'] = [{}, { opponent: settings.peek().opponent }]): Duel {
    return createDuel({ rules: this.rules, maxGuesses: guessLimit(this.setup), sides });
  }

  #parse(text: string): Duel {
    const duel = parseDuel(text);
    const [player, rival] = duel.sides;
    if (player.opponent || !rival.opponent) throw new Error('It is not yours against an opponent.');
    this.checkRules(player.game);
    return duel;
  }
}
