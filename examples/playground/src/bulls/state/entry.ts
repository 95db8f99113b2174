import type { Rules } from '@kit/bulls-solver';
import { checkPartialGuess } from '@kit/bulls-solver/game';
import { signal } from '@preact/signals';
import type { Setup } from '../setup.js';
import { capitalize } from '../words.js';
import type { Play } from './play.js';

/** What an entry needs from its session. */
interface EntrySession {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly play: Play;
  save(change: Partial<Play>): void;
}

/** The guess that is being typed. */
export class Entry {
  /** Why the last key was refused. Each refusal is a new object, so that a repeated one shows. */
  readonly refusal = signal<{ readonly text: string } | null>(null);
  readonly #picked = signal<number | null>(null);

  constructor(private readonly session: EntrySession) {}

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
    this.refusal.value = { text };
  }
}
