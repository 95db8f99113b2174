import type { Rules } from '@kit/bulls-solver';
import { checkPartialGuess } from '@kit/bulls-solver/game';
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { isColour } from '../setup.js';
import { capitalize } from '../words.js';
import { storedGame, type Place } from './stores.js';

/** The guess that is being typed. */
export class Entry {
  /** A symbol for each place, or '' where there is none yet. */
  readonly places: Signal<readonly string[]>;
  /** Why the last key was refused. Each refusal is a new object, so that a repeated one shows. */
  readonly refusal = signal<{ readonly text: string } | null>(null);
  readonly #picked = signal<number | null>(null);
  readonly #blank: readonly string[];

  constructor(
    place: Place,
    private readonly rules: Rules,
  ) {
    this.#blank = Array<string>(rules.length).fill('');
    const schema = v.pipe(v.array(v.picklist(['', ...rules.symbols])), v.length(rules.length));
    this.places = storedGame<readonly string[]>(place, {
      part: 'entry',
      label: 'half-typed guess',
      codec: versioned<readonly string[]>('kit/bulls-entry', 1, schema),
      initial: this.#blank,
    });
  }

  /** Where the next symbol goes: the place that was picked, or the first empty one, or -1. */
  get cursor(): number {
    return this.#picked.value ?? this.places.value.indexOf('');
  }

  get noun(): string {
    return isColour(this.rules.symbols[0]) ? 'colour' : 'digit';
  }

  pick(place: number): void {
    this.#picked.value = Math.max(0, Math.min(this.rules.length - 1, place));
  }

  move(step: number): void {
    this.pick((this.cursor < 0 ? this.rules.length : this.cursor) + step);
  }

  type(symbol: string): void {
    if (this.cursor < 0) {
      this.refuse('The row is full. Enter your guess, or erase.');
      return;
    }
    const places = this.places.value.with(this.cursor, symbol);
    const { problem } = checkPartialGuess(places, this.rules);
    if (problem) this.refuse(capitalize(problem.text));
    else this.set(places);
  }

  erase(): void {
    const places = this.places.value;
    const end = this.#picked.value ?? places.length;
    const last = places.findLastIndex((symbol, place) => symbol !== '' && place <= end);
    this.set(last < 0 ? places : places.with(last, ''));
  }

  set(places: readonly string[]): void {
    this.places.value = places;
    this.#picked.value = null;
    this.refusal.value = null;
  }

  clear(): void {
    this.set(this.#blank);
  }

  refuse(text: string): void {
    this.refusal.value = { text };
  }
}
