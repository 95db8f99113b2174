import tychei from 'seedrandom/lib/tychei.js';

export class Random {
  /** A number in [0, 1). */
  readonly next: () => number;

  constructor(seed: string) {
    this.next = tychei(seed);
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Any item, but the first ones more often. */
  pickEarly<T>(items: readonly T[]): T {
    return items[Math.floor(items.length * this.next() ** 2)];
  }
}
