import { BullsError, parseCode, type Rules } from '@kit/bulls-solver';
import {
  checkPartialGuess,
  createDuel,
  createGame,
  playDuel,
  playGuess,
} from '@kit/bulls-solver/game';
import type { Duel, Game, GameOptions, OpponentName } from '@kit/bulls-solver/game';
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { capitalize, count } from '../../shell/words.js';
import { drawId } from '../../store/records.js';
import { askCoach } from '../coach/client.js';
import { guessLimit, rulesOf, type Setup } from '../setup.js';
import { today } from './clock.js';
import { isBegun, isOver, playKind, playOf, type Play } from './play.js';
import { SavedGames, type Saved } from './saved-games.js';
import { choose, firstSeed, settings, type Mode } from './settings.js';

/** The player's guessing, in one mode and under one set of rules. */
export class Session {
  readonly rules: Rules;
  readonly entry: Entry;
  readonly games: SavedGames<Play>;
  /** Why the rules refuse the secret that the player has typed for a duel. */
  secretProblem: string | undefined;
  readonly #shown: ReadonlySignal<Saved<Play>>;
  /** The date when the player last acted. Midnight alone takes no puzzle away. */
  readonly #day = signal(today.peek());

  constructor(
    readonly mode: Exclude<Mode, 'guesser'>,
    readonly setup: Setup,
  ) {
    this.rules = rulesOf(setup);
    const first = this.#deal(mode === 'duel' ? { seed: firstSeed } : {});
    this.games = new SavedGames(playKind(mode, setup), { key: drawId(), data: first });
    this.#shown = computed(() => (mode === 'daily' ? this.#dailyOnShow() : this.games.current));
    this.entry = new Entry(this);
    computed(() => this.duel).subscribe((duel) => void this.#answer(duel));
  }

  /** Tells this game from every other. */
  get key(): string {
    return this.#shown.value.key;
  }

  get play(): Play {
    return this.#shown.value.data;
  }

  get game(): Game {
    return this.play.game;
  }

  get duel(): Duel | undefined {
    return this.play.duel;
  }

  get isPlaying(): boolean {
    return !isOver(this.play);
  }

  save(change: Partial<Play>, { key, data } = this.#shown.value): void {
    batch(() => {
      this.games.collection.extend(key, { ...data, ...change, playedOn: today.value });
      this.#day.value = today.value;
    });
  }

  /** Does nothing in an opponent's turn, which is over in a moment. */
  update(change: (game: Game) => Game, entry = this.play.entry): void {
    const { game, duel } = this;
    if (!this.isPlaying || duel?.next === 1) return;
    this.save({ ...playOf(duel ? playDuel(duel, change(game)) : change(game)), entry });
  }

  /** Deals a new game. The one on show stays among the earlier games, and `text` says so. */
  restart(text: string, source?: Pick<GameOptions, 'seed' | 'secret'>): void {
    this.games.replace(text, this.#deal(source));
    this.entry.reset();
  }

  showDaily(date: string): void {
    this.save({}, this.#dailyOf(date));
    this.entry.reset();
  }

  /** Changes a duel's terms before the first guess. The secret to find, notes and hints stay. */
  agree(opponent: OpponentName, secret: string): void {
    const duel = this.#dealDuel({
      sides: [{ secret }, { opponent, secret: this.game.secret ?? '' }],
    });
    this.save(playOf(playDuel(duel, this.game)));
    choose({ opponent });
  }

  /** Puts a whole code in the entry, as from a hint or the clipboard. */
  fill(code: string): void {
    try {
      this.entry.set(parseCode(code, this.rules));
    } catch (error) {
      if (!(error instanceof BullsError)) throw error;
      this.entry.refuse(error.message);
    }
  }

  submit(): void {
    const { entry, duel } = this;
    const { guess, problem } = checkPartialGuess(entry.places, this.rules);
    const earlier = this.game.history.findIndex((turn) => turn.guess === guess);
    const missing = entry.places.filter((symbol) => symbol === '').length;
    if (duel?.next === 1) entry.refuse('It is your opponent’s turn.');
    else if (this.secretProblem) entry.refuse(this.secretProblem);
    else if (problem) entry.refuse(capitalize(problem.text));
    else if (guess === null)
      entry.refuse(`The guess needs ${count(missing, `more ${entry.noun}`)}.`);
    else if (earlier >= 0) entry.refuse(`You tried that in guess ${earlier + 1}.`);
    else {
      this.update((game) => playGuess(game, guess), []);
      entry.reset();
    }
  }

  /** The last puzzle while it is unfinished or was played today, and otherwise the day's own. */
  #dailyOnShow(): Saved<Play> {
    const last = this.games.current;
    const isUnderWay = isBegun(last.data) && !isOver(last.data);
    return isUnderWay || [this.#day.value, today.value].includes(last.data.playedOn ?? '')
      ? last
      : this.#dailyOf(this.#day.value);
  }

  #dailyOf(date: string): Saved<Play> {
    return this.games.get(date) ?? { key: date, data: this.#deal({ date }) };
  }

  #deal(source: Pick<GameOptions, 'seed' | 'secret' | 'date'> = {}): Play {
    const { mode, rules, setup } = this;
    if (mode === 'duel') return playOf(this.#dealDuel(source));
    const daily = mode === 'daily' && { date: today.peek(), maxGuesses: guessLimit(setup) };
    return playOf(createGame({ rules, mode, ...daily, ...source }));
  }

  #dealDuel(options: Parameters<typeof createDuel>[0]): Duel {
    const sides = [{}, { opponent: settings.peek().opponent }] as const;
    return createDuel({ rules: this.rules, maxGuesses: guessLimit(this.setup), sides, ...options });
  }

  async #answer(duel: Duel | undefined): Promise<void> {
    if (duel?.next !== 1) return;
    const answered = await askCoach((coach) => coach.playOpponent(duel));
    if (!answered || this.duel !== duel) return;
    this.save(playOf(answered));
    this.entry.refusal.value = null;
  }
}

/** The guess that is being typed. */
class Entry {
  /** Why the last key was refused. */
  readonly refusal = signal<string | null>(null);
  readonly #picked = signal<number | null>(null);

  constructor(private readonly session: Session) {}

  /** A symbol for each place, or '' where there is none yet. */
  get places(): readonly string[] {
    const { rules, play } = this.session;
    return Array.from({ length: rules.length }, (_, place) => play.entry?.at(place) ?? '');
  }

  /** Where the next symbol goes: the place that was picked, or the first empty one, or -1. */
  get cursor(): number {
    return this.#picked.value ?? this.places.indexOf('');
  }

  get noun(): string {
    return this.session.setup.kind === 'colours' ? 'colour' : 'digit';
  }

  pick(place: number): void {
    this.#picked.value = Math.max(0, Math.min(this.places.length - 1, place));
  }

  move(step: number): void {
    this.pick((this.cursor < 0 ? this.places.length : this.cursor) + step);
  }

  type(symbol: string): void {
    if (this.cursor < 0) {
      this.refuse('The row is full. Enter your guess, or erase.');
      return;
    }
    const places = this.places.with(this.cursor, symbol);
    const { problem } = checkPartialGuess(places, this.session.rules);
    if (problem) this.refuse(capitalize(problem.text));
    else this.set(places);
  }

  erase(): void {
    const { places } = this;
    const end = this.#picked.value ?? places.length;
    const last = places.findLastIndex((symbol, place) => symbol !== '' && place <= end);
    this.set(last < 0 ? places : places.with(last, ''));
  }

  set(places: readonly string[]): void {
    this.session.save({ entry: places });
    this.reset();
  }

  /** Lets go of the picked place, and of the last refusal. */
  reset(): void {
    this.#picked.value = null;
    this.refusal.value = null;
  }

  clear(): void {
    this.set([]);
  }

  refuse(text: string): void {
    this.refusal.value = text;
  }
}
