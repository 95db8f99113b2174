import tychei, { type Tychei } from 'seedrandom/lib/tychei.js';
import { badArgument } from './arguments.js';

/** A seeded stream of random numbers whose position can be stored. */
export class Random {
  private readonly generator: Tychei;
  private readonly int32: () => number;

  /** Starts the stream with this name, or continues from a `position()`. */
  constructor(from: string | readonly number[]) {
    const options =
      typeof from === 'string'
        ? { state: true }
        : { state: { a: from[0], b: from[1], c: from[2], d: from[3] } };
    this.generator = tychei(typeof from === 'string' ? from : '', options);
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is a closure, and uses no `this`
    this.int32 = this.generator.int32;
  }

  /** A number from 0 up to but not including 1. */
  fraction(): number {
    return (this.int32() >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to but not including `count`. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  /** True `percent` times in a hundred. */
  chance(percent: number): boolean {
    return percent > 0 && this.fraction() * 100 < percent;
  }

  /** Four 32-bit words. */
  position(): number[] {
    const { a, b, c, d } = this.generator.state();
    return [a, b, c, d];
  }
}

/** A fresh seed that is short enough to type. */
export function drawSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** The caller's seed as a string. An accent is the same however it was typed. */
export function seedText(seed: unknown): string {
  if (typeof seed === 'number' && Number.isFinite(seed)) return String(seed);
  if (typeof seed === 'string' && seed.length <= 200) return seed.normalize();
  throw badArgument('seed', 'a number or a text of at most 200 characters', seed);
}
