const SCALE = 2 ** 80;

/**
 * The mean and the sample standard deviation of numbers that come one by one. It sums in fixed
 * point, which is exact, so shards give the same digits in any order.
 */
export class Spread {
  private count = 0;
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

  /** Both are null with no number, and `sd` is 0 for a single one. */
  get figures(): Record<'mean' | 'sd', number | null> {
    const { count, sum, squares } = this;
    if (count === 0) return { mean: null, sd: null };
    const scatter = Number(BigInt(count) * squares - sum * sum) / SCALE ** 2;
    const sd = count < 2 ? 0 : Math.sqrt(scatter / (count * (count - 1)));
    return { mean: Number(sum) / SCALE / count, sd };
  }
}
