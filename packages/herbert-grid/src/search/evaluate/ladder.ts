// Step budgets that deepen with promise (successive halving). Every program gets the lowest rung.
// At each rung the best-scoring few go on to one four times as high, so each rung costs about the
// same, and the bar finds its own height on any level.

const RISE = 4;
/** How far one run moves the lowest bar. Higher ones see fewer runs, and move further. */
const BAR_STEP = 0.04;

export class Ladder {
  /** The steps at each rung. */
  readonly limits: number[] = [];

  /**
   * @param passing The share of runs that go on at each rung.
   * @param bars The score that a run must beat to leave each rung. They are moved in place.
   */
  constructor(
    lowest: number,
    highest: number,
    private readonly passing: number,
    readonly bars: number[] = [],
  ) {
    for (let limit = lowest; limit < highest; limit *= RISE) this.limits.push(limit);
    this.limits.push(highest);
    while (bars.length < this.limits.length) bars.push(0.5);
  }

  /** The rung for a run that has used up its own, or -1 if it stops here. */
  climb(rung: number, steps: number, score: number): number {
    const { bars, limits, passing } = this;
    for (; steps >= limits[rung]; rung++) {
      if (rung === limits.length - 1) return -1;
      const step = BAR_STEP * (1 + rung * rung);
      if (score <= bars[rung]) {
        bars[rung] -= step * passing;
        return -1;
      }
      bars[rung] += step * (1 - passing);
      bars[rung + 1] = Math.max(bars[rung + 1], bars[rung] - 1);
    }
    return rung;
  }
}
