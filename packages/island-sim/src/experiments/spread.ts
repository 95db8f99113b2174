const SCALE = 2 ** 80;

/**
 * The mean and the sample standard deviation of numbers that come one by one. It sums in fixed
 * point, which is exact, so shards give the same digits in any order.
 */
export class Spread {
  count = 0;
  private sum = 0n;
  private squares = 0n;

  /** Null counts for nothing. */
  add(value: number | null): void {
    if (value === null) return;
    const scaled = BigInt(Math.round(value * SCALE));
    this.count++;
    this.sum += scaled;
    this.squares += scaled * scaled;
  }

  get mean(): number {
    return Number(this.sum) / SCALE / this.count;
  }

  /** 0 for a single number. */
  get sd(): number {
    const { count, sum, squares } = this;
    if (count < 2) return 0;
    const scatter = Number(BigInt(count) * squares - sum * sum) / SCALE ** 2;
    return Math.sqrt(scatter / (count * (count - 1)));
  }
}
